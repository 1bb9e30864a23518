/** Our own pictures: flat colours on a square of 100, as SVG paths painted in order. */

export const GROUND = "#0d1413";
export const INKS = { amber: "#f0b36b", white: "#f6f3e9", green: "#3fc98f", red: "#e8604f" };

const { amber, white, green, red } = INKS;

const disc = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

type Picture = readonly (readonly [fill: string, path: string])[];

const GALLERY = {
  lock: [
    [white, "M27 48V33a23 23 0 0 1 46 0v15H62V33a12 12 0 0 0-24 0v15z"],
    [amber, "M25 44h50a8 8 0 0 1 8 8v30a8 8 0 0 1-8 8H25a8 8 0 0 1-8-8V52a8 8 0 0 1 8-8z"],
    [GROUND, disc(50, 61, 8)],
    [GROUND, "M47 62h6l4 19H43z"],
  ],
  cat: [
    [amber, "M14 10l25 17h22l25-17 3 46c0 22-18 34-39 34S11 78 11 56z"],
    [white, disc(33, 52, 10) + disc(67, 52, 10)],
    [GROUND, disc(34, 52, 5) + disc(66, 52, 5)],
    [red, "M41 66h18l-9 12z"],
  ],
  rocket: [
    [amber, "M39 72h22L50 97z"],
    [red, "M35 46L15 70v14l22-12h26l22 12V70L65 46z"],
    [white, "M50 4c18 16 21 42 14 68H36C29 46 32 20 50 4z"],
    [green, disc(50, 37, 9)],
  ],
  lightning: [[green, "M86 2L14 57h29L14 98l72-57H57z"]],
  heart: [
    [red, "M50 90C22 68 8 54 8 36a22 22 0 0 1 42-9 22 22 0 0 1 42 9c0 18-14 32-42 54z"],
    [white, disc(27, 33, 7)],
  ],
} satisfies Record<string, Picture>;

/** These are never on offer, and reach the screen only by way of their ciphertext. */
const SECRETS = {
  ghost: [
    [white, "M18 92V42a32 32 0 0 1 64 0v50L71 81 61 92 50 81 39 92 29 81z"],
    [GROUND, disc(38, 42, 7) + disc(62, 42, 7) + disc(50, 62, 6)],
  ],
  crown: [
    [amber, "M16 82L8 28l24 22 18-32 18 32 24-22-8 54z"],
    [white, disc(9, 26, 6) + disc(50, 16, 6) + disc(91, 26, 6)],
    [red, disc(50, 66, 8)],
    [green, disc(29, 68, 5) + disc(71, 68, 5)],
  ],
  fish: [
    [red, "M68 50l27-24v48zM32 30l26-18v24z"],
    [amber, "M5 50c16-32 54-32 72 0-18 32-56 32-72 0z"],
    [white, disc(26, 45, 7)],
    [GROUND, disc(25, 45, 3)],
  ],
  mushroom: [
    [white, "M39 54h22l5 38H34z"],
    [red, "M6 58a44 48 0 0 1 88 0z"],
    [white, disc(29, 42, 7) + disc(52, 26, 8) + disc(72, 44, 6)],
  ],
} satisfies Record<string, Picture>;

export const PICTURES = { ...GALLERY, ...SECRETS };
export type PictureName = keyof typeof PICTURES;

/** The ones on offer. */
export const PICTURE_NAMES = Object.keys(GALLERY) as PictureName[];

export function anySecretPicture(): PictureName {
  const names = Object.keys(SECRETS);
  return names[Math.floor(Math.random() * names.length)] as PictureName;
}

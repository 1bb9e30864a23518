const PATHS = {
  circle: "M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
  square: "M-4-4h8v8h-8z",
  diamond: "M0-5.5L5.5 0 0 5.5-5.5 0z",
  /** Hollow: a figure that someone else published. */
  triangle: "M0-5L5 4h-10z",
  line: "M-7 0h14",
  dashes: "M-7 0h14",
};
const HUES = 10;

export interface Look {
  shape: keyof typeof PATHS;
  /** A place in the palette, which wraps. Without one, it is drawn in ink. */
  hue?: number;
}

export function paint(hue: number | undefined) {
  return { color: hue === undefined ? "var(--ink-soft)" : `var(--hue-${hue % HUES})` };
}

/** A symbol, centred on the origin. */
export function Glyph({ shape, hue }: Look) {
  return (
    <path className={`plot__glyph plot__glyph--${shape}`} style={paint(hue)} d={PATHS[shape]} />
  );
}

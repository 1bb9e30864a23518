/** What a cipher takes and can do, from its entry in the server's catalog. */

import type { Cipher, Mode, ModeDetails, Padding } from "@/api/types";

export function hasModes(cipher: Cipher): boolean {
  return cipher.modes.length > 0;
}

/** What the mode takes and gives; nothing for a stream cipher. */
export function detailsOf(cipher: Cipher, mode: Mode | undefined): ModeDetails | undefined {
  return cipher.mode_details.find(({ name }) => name === mode);
}

/** The modes that the board has for it; all of them, if it lacks the cipher itself. */
export function usableModes({ modes, mode_details }: Cipher): Mode[] {
  const onBoard = mode_details.filter(({ available }) => available).map(({ name }) => name);
  return onBoard.length > 0 ? onBoard : modes;
}

export function authenticates(cipher: Cipher, mode: Mode): boolean {
  return (detailsOf(cipher, mode) ?? cipher).tag_bytes > 0;
}

/** The lengths that its tag may have, shortest first. */
export function tagSizes(cipher: Cipher, mode: Mode | undefined): number[] {
  return (detailsOf(cipher, mode) ?? cipher).tag_sizes;
}

/** The length of a drawn IV. A mode that takes none leaves one waiting for the next mode. */
export function ivBytes(cipher: Cipher, mode: Mode): number {
  const details = detailsOf(cipher, mode);
  return details && details.iv !== "none" ? details.iv_bytes : cipher.iv_bytes;
}

export function defaultPadding(cipher: Cipher, mode: Mode): Padding {
  return detailsOf(cipher, mode)?.default_padding ?? "none";
}

export function canSeal(cipher: Cipher): boolean {
  return cipher.envelopes;
}

/** The ciphers on the board; all of them, while a board that is away has told us nothing. */
export function usable(ciphers: Cipher[]): Cipher[] {
  const onBoard = ciphers.filter((cipher) => cipher.available);
  return onBoard.length > 0 ? onBoard : ciphers;
}

const FAVOURITE = "speck128-128";

/** A usable cipher that `fits`: the current one if it can be. */
export function pickCipher(
  ciphers: Cipher[],
  fits: (cipher: Cipher) => boolean = () => true,
  current?: Cipher,
): Cipher | undefined {
  const fitting = usable(ciphers).filter(fits);
  const named = (id?: string) => fitting.find((cipher) => cipher.id === id);
  return named(current?.id) ?? named(FAVOURITE) ?? fitting[0];
}

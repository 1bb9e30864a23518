export const PREFIX = "PAY ";

/** The amount, if the text is a payment. */
export function amountIn(text: string): string | undefined {
  return new RegExp(`^${PREFIX}(\\d{3})$`).exec(text)?.[1];
}

/** The one bit whose flip changes the amount most, up or down, and what it makes of it. */
export function trickFor(amount: string): { bit: number; forged: string } {
  // A digit's value is the low four bits of its byte. Where the 8 leaves no digit, the 4 does.
  const digit = Number(amount[0]);
  const power = (digit ^ 8) <= 9 ? 3 : 2;
  return {
    bit: PREFIX.length * 8 + 7 - power,
    forged: `${digit ^ (1 << power)}${amount.slice(1)}`,
  };
}

/** The bit to touch next: the last that strayed from the trick, or else the trick's own. */
export function nextBit(trick: number, flipped: readonly number[]): number | undefined {
  const stray = flipped.filter((bit) => bit !== trick).at(-1);
  return stray ?? (flipped.includes(trick) ? undefined : trick);
}

/** The amount with one digit turned up, as on a combination lock. */
export function turnDigit(amount: string, place: number): string {
  return Array.from(amount, (digit, at) => (at === place ? (Number(digit) + 1) % 10 : digit)).join(
    "",
  );
}

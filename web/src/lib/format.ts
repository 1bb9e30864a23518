export function formatBytes(count: number): string {
  return `${count.toLocaleString("en")} ${count === 1 ? "byte" : "bytes"}`;
}

/** "bytes 12–15", counted from 0. */
export function formatSpan(offset: number, width: number): string {
  return width === 1 ? `byte ${offset}` : `bytes ${offset}–${offset + width - 1}`;
}

/** Three significant digits under an SI prefix: 12000000 and "Hz" give "12 MHz". */
export function formatSi(value: number, unit: string): string {
  const [scale, prefix] = value >= 1e6 ? [1e6, "M"] : value >= 1e3 ? [1e3, "k"] : [1, ""];
  return `${Number((value / scale).toPrecision(3))} ${prefix}${unit}`;
}

/** From 100 up, to the nearest whole number; below that, to three significant digits. */
export function formatFigure(value: number): string {
  const digits = value >= 100 ? { maximumFractionDigits: 0 } : { maximumSignificantDigits: 3 };
  return value.toLocaleString("en", digits);
}

/** "key, IV and tag". */
export function formatList(words: string[]): string {
  return new Intl.ListFormat("en-GB").format(words);
}

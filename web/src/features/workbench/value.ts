/** A key, an IV, a salt or associated data: as it is written, and where it came from. */

import { type Encoding, fromHex, randomHex, write, type Written } from "@/lib/bytes";

/** The page knows the bytes that it supplied. What was typed, only the server reads. */
export type Value = Readonly<
  Written & ({ origin: "typed"; hex?: never } | { origin: "drawn" | "preset"; hex: string })
>;

export function typed(text: string, encoding: Encoding = "hex"): Value {
  return { origin: "typed", text, encoding };
}

export const BLANK = typed("");

export function fromPreset(hex: string): Value {
  return { origin: "preset", text: hex, encoding: "hex", hex };
}

/** Random bytes, in base64 if the value that they follow was. */
export function draw(length: number, last?: Value): Value {
  const hex = randomHex(length);
  const written = write(fromHex(hex), last?.encoding === "base64" ? "base64" : "hex");
  return { origin: "drawn", ...written, hex };
}

/** Typed text is read anew. The page's own bytes are rewritten, or make way for text. */
export function withEncoding(value: Value, encoding: Encoding): Value {
  if (value.origin === "typed") return { ...value, encoding };
  if (encoding === "utf8") return typed("", encoding);
  return { ...value, ...write(fromHex(value.hex), encoding) };
}

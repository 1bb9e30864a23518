/**
 * Conversions for bytes that the server wrote. What people type is never parsed here: it goes to
 * the server as it stands, so that the page, the API and the command line read it alike.
 */

export type Encoding = "utf8" | "hex" | "base64";

export function toHex(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export function fromHex(hex: string): Uint8Array {
  return Uint8Array.from(hex.match(/../g) ?? [], (pair) => parseInt(pair, 16));
}

/** A character for each byte. */
export function toLatin1(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

export function randomHex(length: number): string {
  return toHex(crypto.getRandomValues(new Uint8Array(length)));
}

/** The bytes as text, a leading byte-order mark kept; undefined if they are not UTF-8. */
function toText(bytes: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

export interface Written {
  text: string;
  encoding: Encoding;
}

/** Writes the bytes in the encoding wanted, or in hex if text is wanted and they are not text. */
export function write(bytes: Uint8Array, wanted: Encoding): Written {
  if (wanted === "base64") return { text: btoa(toLatin1(bytes)), encoding: wanted };
  const text = wanted === "utf8" ? toText(bytes) : undefined;
  return text === undefined ? { text: toHex(bytes), encoding: "hex" } : { text, encoding: wanted };
}

/**
 * As `write`, for a text box. A box turns CR into LF and hides other control characters, so text
 * that holds any is written in hex.
 */
export function writeEditable(bytes: Uint8Array, wanted: Encoding): Written {
  const written = write(bytes, wanted);
  return /[^\P{Cc}\n\t]/u.test(written.text) ? write(bytes, "hex") : written;
}

/**
 * Notices an envelope, so that the page can ask for the right secret. This looks only at
 * the header: the server reads the whole of it, and has the last word.
 */

import type { SecretKind } from "@/api/types";
import { toLatin1 } from "@/lib/bytes";

/** What the header says; nothing, if it is damaged or of a later version. */
export interface EnvelopeHeader {
  cipherId?: string;
  secret?: SecretKind;
  /** Drawn for each envelope, so it tells one from another in any form. */
  salt?: string;
}

/** An envelope may come after this much of a letter. */
export const HEADER_SEARCH_BYTES = 128 * 1024;

const MAGIC = "\x89speckbox";
const SALT_BYTES = 16;
/** Of quoted-printable, or of a URL. */
const ESCAPE = /[=%][0-9A-F]{2}/g;
const WRAPPING = /[^!-~]|[>=]/g;
const OPENING = /speckbox-v(\d{1,3}):(?=((?:[a-z0-9+/]{4}){8,16}))/gi;

export function headerInText(text: string): EnvelopeHeader | undefined {
  const bare = text
    .slice(0, HEADER_SEARCH_BYTES)
    .replace(ESCAPE, (code) => String.fromCharCode(parseInt(code.slice(1), 16)))
    .replace(WRAPPING, "");
  const openings = [...bare.matchAll(OPENING)];
  // Words after a mention of the format look like base64, but make no header.
  const found = openings
    .map(([, version, digits = ""]) => header(Number(version), atob(digits)))
    .find(Boolean);
  return found ?? (openings[0]?.index === 0 ? {} : undefined);
}

/** For the start of a file, which may hold either form. */
export function headerInBytes(bytes: Uint8Array): EnvelopeHeader | undefined {
  const start = toLatin1(bytes);
  if (start.startsWith(MAGIC)) {
    return header(start.charCodeAt(MAGIC.length), start.slice(MAGIC.length + 1)) ?? {};
  }
  // No text has such a run of zeros, even in UTF-16. An archive that holds an envelope is not one.
  return start.includes("\0\0\0") ? undefined : headerInText(start);
}

export function envelopeIn(input: { data: string; file?: { envelope?: EnvelopeHeader } }) {
  return input.file ? input.file.envelope : headerInText(input.data);
}

/** After the version: the length of the cipher's id, that id, scrypt's cost or zero, the salt. */
function header(version: number, rest: string): EnvelopeHeader | undefined {
  const end = 1 + rest.charCodeAt(0);
  const cipherId = rest.slice(1, end);
  if (version !== 1 || !(end < rest.length) || !/^[a-z0-9-]+$/.test(cipherId)) return undefined;
  return {
    cipherId,
    secret: rest.charCodeAt(end) ? "passphrase" : "key",
    salt: rest.slice(end + 1, end + 1 + SALT_BYTES),
  };
}

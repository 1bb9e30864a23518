/** The words for each value of the API. The types fail to compile when the API gains one. */

import type {
  ByteOrder,
  CounterOrder,
  Direction,
  Operation,
  Padding,
  SecretKind,
} from "@/api/types";
import type { Encoding } from "@/lib/bytes";
import type { Option } from "@/ui/option";

type Words<Id extends string> = Record<Id, Omit<Option<Id>, "id">>;

export function options<Id extends string>(
  words: Words<Id>,
  ids = Object.keys(words) as Id[],
): Option<Id>[] {
  return ids.map((id) => ({ id, ...words[id] }));
}

export const DIRECTIONS: Words<Direction> = {
  encrypt: { label: "Encrypt" },
  decrypt: { label: "Decrypt" },
};

export const SIDES: Record<Operation, { input: string; output: string }> = {
  encrypt: { input: "plaintext", output: "ciphertext" },
  decrypt: { input: "ciphertext", output: "plaintext" },
  seal: { input: "plaintext", output: "envelope" },
  open: { input: "envelope", output: "plaintext" },
};

export const SECRETS: Words<SecretKind> = {
  key: { label: "Key" },
  passphrase: { label: "Passphrase" },
};

export const ENCODINGS: Words<Encoding> = {
  utf8: { label: "Text" },
  hex: { label: "Hex" },
  base64: { label: "Base64" },
};

export const BYTE_ORDERS: Words<ByteOrder> = {
  little: { label: "Little-endian", description: "The designers' guide, Linux, Crypto++" },
  big: { label: "Big-endian", description: "As the SPECK paper prints it; RustCrypto, Arduino" },
  "big-k0-first": { label: "Big, k0 first", description: "De Meyer and Ross's tool" },
};

export const COUNTERS: Words<CounterOrder> = {
  big: { label: "Big-endian", description: "Its last byte counts fastest" },
  little: { label: "Little-endian", description: "Its first byte counts fastest" },
};

export const PADDINGS: Words<Padding> = {
  none: { label: "None", description: "ECB and CBC then take only whole blocks" },
  pkcs7: { label: "PKCS#7", description: "Removed on decryption" },
  iso7816: { label: "ISO 7816", description: "80, then zeros. Removed on decryption" },
  zero: { label: "Zeros", description: "Never removed" },
};

/** As each is called within a sentence. */
export const FIELD_NAMES = {
  key: "key",
  passphrase: "passphrase",
  iv: "IV",
  salt: "salt",
  aad: "associated data",
  tag: "tag",
};

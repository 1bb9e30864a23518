/** Each mode as the rows of a diagram, top to bottom, and the wire from one block to the next. */

import { fromHex, toHex } from "@/lib/bytes";

import type { Block, Inside } from "./queries";

export type Row =
  | { kind: "cipher" | "xor" | "equals" }
  | {
      kind: "plaintext" | "keystream" | "ciphertext" | "inner";
      label: string;
      hex: (block: Block, index: number) => string;
    };

export interface Layout {
  caption: string;
  rows: Row[];
  /** Row numbers: what a block hands on, and where the next one takes it. */
  wire?: { from: number; to: number; label?: string };
}

const CIPHER: Row = { kind: "cipher" };
const XOR: Row = { kind: "xor" };
const EQUALS: Row = { kind: "equals" };
const PLAINTEXT: Row = { kind: "plaintext", label: "Plaintext", hex: (b) => b.plaintext };
const CIPHERTEXT: Row = { kind: "ciphertext", label: "Ciphertext", hex: (b) => b.ciphertext };
const KEYSTREAM: Row = { kind: "keystream", label: "Keystream", hex: (b) => b.keystream ?? "" };

const cipherInput = (label: string): Row => ({
  kind: "inner",
  label,
  hex: (block) => block.cipher_input ?? "",
});

/** What a column holds: what one run of the cipher encrypts. */
export function unitOf({ block_bytes }: Inside) {
  return block_bytes === 1 ? "Byte" : "Block";
}

export function layOut(inside: Inside): Layout {
  const decrypts = inside.message.direction === "decrypt";
  const [given, got] = decrypts ? [CIPHERTEXT, PLAINTEXT] : [PLAINTEXT, CIPHERTEXT];
  const mixing = [KEYSTREAM, XOR, given, EQUALS, got];

  const name = inside.mode?.toUpperCase();
  const { counter_bytes, counter } = inside.message;

  switch (inside.cipher_input) {
    case null:
      return {
        caption:
          "A stream cipher needs no mode. Its keystream is cut into blocks only to be shown.",
        rows: mixing,
      };
    case "block":
      return {
        caption: `${name}: each block goes through the cipher alone, so equal blocks stay equal.`,
        rows: [given, CIPHER, got],
      };
    case "chained":
      return chained(inside, decrypts);
    case "keystream":
    case "ciphertext": {
      const rows = [cipherInput("IV, fed back"), CIPHER, ...mixing];
      return {
        caption:
          unitOf(inside) === "Byte"
            ? `${name}: the cipher runs for each byte. Its first byte out is the keystream, and the ${inside.cipher_input} is shifted into its input.`
            : `${name}: the cipher takes the IV, then each block of ${inside.cipher_input}.`,
        rows,
        wire: { from: rows.findIndex(({ kind }) => kind === inside.cipher_input), to: 0 },
      };
    }
    case "counter":
      return {
        caption:
          inside.message.aad !== undefined
            ? `${name}: CTR from a counter made of the nonce, which the reference model works out. The tag is not drawn.`
            : `${name}: the cipher takes a counter that starts at the IV.${counter_bytes ? ` Only the marked bytes count, ${counter ?? "big"}-endian.` : ""}`,
        rows: [cipherInput("Counter"), CIPHER, ...mixing],
        wire: { from: 0, to: 0, label: "+1" },
      };
  }
}

function chained({ blocks, message, mode }: Inside, decrypts: boolean): Layout {
  const before = (index: number) => blocks[index - 1]?.ciphertext ?? message.iv ?? "";
  const previous: Row = { kind: "inner", label: "IV, chained", hex: (_, index) => before(index) };
  const output: Row = {
    kind: "inner",
    label: "Cipher out",
    hex: (block, index) => xor(block.plaintext, before(index)),
  };
  const rows = decrypts
    ? [CIPHERTEXT, CIPHER, output, XOR, previous, EQUALS, PLAINTEXT]
    : [PLAINTEXT, XOR, previous, EQUALS, cipherInput("Cipher in"), CIPHER, CIPHERTEXT];
  return {
    caption: `${mode?.toUpperCase()}: each block is mixed with the ciphertext before it, and the first with the IV.`,
    rows,
    wire: { from: rows.indexOf(CIPHERTEXT), to: rows.indexOf(previous) },
  };
}

function xor(left: string, right: string): string {
  const other = fromHex(right);
  return toHex(fromHex(left).map((byte, at) => byte ^ (other[at] ?? 0)));
}

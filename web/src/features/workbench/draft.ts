/** Everything the user has set. */

import type {
  ByteOrder,
  Cipher,
  CounterOrder,
  Direction,
  Mode,
  Padding,
  SecretKind,
} from "@/api/types";
import type { Encoding } from "@/lib/bytes";

import { defaultPadding, ivBytes, usableModes } from "./abilities";
import type { EnvelopeHeader } from "./envelope";
import { BLANK, draw, type Value } from "./value";

export const SALT_BYTES = 16;

export interface ChosenFile {
  content: File;
  envelope?: EnvelopeHeader;
  /** The result of this page that has the very same bytes. */
  copyOf?: Blob;
}

/** What each direction keeps for itself. */
export interface Message {
  data: string;
  encoding: Encoding;
  /** Stands in for `data` until it is put away. */
  file: ChosenFile | undefined;
  iv: Value;
  salt: Value;
  tag: Value;
}

/** How the cipher is run, under the API's names. None is a secret. */
export interface Options {
  mode: Mode;
  padding: Padding;
  byte_order: ByteOrder;
  counter: CounterOrder;
  /**
   * Null is the default: the whole block counts, and the whole tag is kept. A size that the cipher
   * or mode cannot have also means that, and waits for one that can.
   */
  counter_bytes: number | null;
  counter_offset: number | null;
  tag_bytes: number | null;
}

/** All that goes into a result. */
export interface Recipe extends Message, Options {
  direction: Direction;
  /** Whether to seal and open, rather than give and take bare bytes. */
  isEnvelope: boolean;
  cipher: Cipher;
  secret: SecretKind;
  key: Value;
  passphrase: string;
  aad: Value;
  /** Whether encryption keeps its IV through edits. */
  isIvPinned: boolean;
}

/** What a cipher had when it was left, for the way back. */
export interface Shelved {
  key: Value;
  pinnedIv: Value | undefined;
  /** Only if leaving changed it. */
  mode: Mode | undefined;
}

/** The recipe on show, and what waits out of sight. */
export interface Draft extends Recipe {
  /** The other direction's message. */
  parked: Message;
  /** By cipher id. */
  shelf: Record<string, Shelved>;
  /** Whether the IV was set by hand since the direction was last switched. */
  isIvNew: boolean;
}

export function newDraft(cipher: Cipher): Draft {
  const mode = usableModes(cipher)[0] ?? "ofb";
  return {
    direction: "encrypt",
    isEnvelope: false,
    data: "Shall I compare thee to a summer's day?",
    encoding: "utf8",
    file: undefined,
    cipher,
    mode,
    byte_order: cipher.byte_orders[0] ?? "little",
    counter: "big",
    counter_bytes: null,
    counter_offset: null,
    tag_bytes: null,
    padding: defaultPadding(cipher, mode),
    secret: "key",
    key: draw(cipher.key_bytes),
    passphrase: "",
    iv: draw(ivBytes(cipher, mode)),
    salt: draw(SALT_BYTES),
    aad: BLANK,
    tag: BLANK,
    isIvPinned: false,
    parked: { data: "", encoding: "hex", file: undefined, iv: BLANK, salt: BLANK, tag: BLANK },
    shelf: {},
    isIvNew: false,
  };
}

/** The draft as that direction sees it. Nothing is lost or drawn. */
export function facing(draft: Draft, direction: Direction): Draft {
  if (direction === draft.direction) return draft;
  const { data, encoding, file, iv, salt, tag, parked } = draft;
  return { ...draft, ...parked, direction, parked: { data, encoding, file, iv, salt, tag } };
}

export const BOTH_DIRECTIONS: Direction[] = ["encrypt", "decrypt"];

/** Changes one direction's view of the draft, whichever is on show. */
export function within(draft: Draft, direction: Direction, change: (side: Draft) => Draft): Draft {
  return facing(change(facing(draft, direction)), draft.direction);
}

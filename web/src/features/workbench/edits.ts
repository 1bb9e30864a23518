/** The rules by which one setting moves another. */

import type { Cipher, Direction, MatchSettings, Mode, Preset } from "@/api/types";
import type { Encoding } from "@/lib/bytes";

import { canSeal, defaultPadding, ivBytes, pickCipher } from "./abilities";
import { withCipher, withMode } from "./cipherChange";
import { type ChosenFile, type Draft, facing, type Options, SALT_BYTES, within } from "./draft";
import type { Shared } from "./link";
import { type ByteField, isSameRequest, operationOf, optionsInUse } from "./request";
import { BLANK, draw, fromPreset, typed, type Value, withEncoding } from "./value";

/** The settings that change nothing but themselves and an unpinned IV. */
type Plain = "encoding" | "secret" | "isEnvelope" | Exclude<keyof Options, "mode">;

export type Edit =
  | { type: "set"; values: Partial<Pick<Draft, Plain>> }
  | { type: "message"; data: string }
  | { type: "file"; file: ChosenFile | undefined }
  | { type: "direction"; direction: Direction }
  | { type: "cipher"; cipher: Cipher }
  | { type: "mode"; mode: Mode }
  | { type: "type"; field: ByteField | "passphrase"; text: string }
  | { type: "encoding"; field: ByteField; encoding: Encoding }
  | { type: "draw"; field: "key" | "iv" | "salt" }
  | { type: "keyFile"; hex: string }
  | { type: "pinIv"; isPinned: boolean }
  | { type: "preset"; preset: Preset; cipher: Cipher }
  | { type: "try"; cipher: Cipher; mode: Mode | undefined }
  | { type: "link"; shared: Shared }
  | { type: "adopt"; settings: MatchSettings; cipher: Cipher };

export function applyEdit(draft: Draft, edit: Edit, ciphers: Cipher[]): Draft {
  return withFreshIv(withSealer(change(draft, edit), ciphers), draft);
}

/**
 * An IV that is not pinned serves one request, so it is drawn again if `earlier` used it for
 * another, or if it was drawn for a mode of another size.
 */
export function withFreshIv(draft: Draft, earlier: Draft): Draft {
  const used = facing(earlier, "encrypt");
  return within(draft, "encrypt", (side) => {
    const { iv, cipher, mode, isIvPinned } = side;
    const isSpent = iv === used.iv && !isSameRequest(side, used);
    const isUnfit = iv.origin === "drawn" && iv.hex.length !== 2 * ivBytes(cipher, mode);
    return !isIvPinned && (isSpent || isUnfit) ? drawn(side, "iv") : side;
  });
}

/** Sealing takes a cipher that can. Opening leaves the choice, and the key, alone. */
function withSealer(draft: Draft, ciphers: Cipher[]): Draft {
  const isUnfit = operationOf(draft) === "seal" && !canSeal(draft.cipher);
  const sealer = isUnfit && pickCipher(ciphers, canSeal);
  return sealer ? withCipher(draft, sealer) : draft;
}

function change(draft: Draft, edit: Edit): Draft {
  switch (edit.type) {
    case "set":
      return { ...draft, ...edit.values };
    case "message":
      return { ...draft, data: edit.data, file: undefined };
    case "file":
      return withFile(draft, edit.file);
    case "direction":
      return switched(draft, edit.direction);
    case "cipher":
      return withCipher(draft, edit.cipher);
    case "mode":
      return withMode(draft, edit.mode);
    case "type":
      return edit.field === "passphrase"
        ? withPassphrase(draft, edit.text)
        : withValue(draft, edit.field, typed(edit.text, draft[edit.field].encoding));
    case "encoding":
      return withValue(draft, edit.field, withEncoding(draft[edit.field], edit.encoding));
    case "draw":
      return drawn(draft, edit.field);
    case "keyFile":
      return { ...draft, key: typed(edit.hex) };
    case "pinIv":
      return edit.isPinned ? withIv(draft, draft.iv) : { ...drawn(draft, "iv"), isIvPinned: false };
    case "preset":
      return withPreset(withCipher(draft, edit.cipher, edit.preset.mode), edit.preset);
    case "try":
      return {
        ...withCipher(draft, edit.cipher, edit.mode),
        isEnvelope: draft.isEnvelope && canSeal(edit.cipher),
      };
    case "link": {
      const { cipher = draft.cipher, mode, direction = draft.direction, ...plain } = edit.shared;
      return { ...withCipher(facing(draft, direction), cipher, mode), ...plain };
    }
    case "adopt":
      return withMatch(withCipher(draft, edit.cipher, edit.settings.mode), edit.settings);
  }
}

function drawn(draft: Draft, field: "key" | "iv" | "salt"): Draft {
  const { cipher, mode } = draft;
  const sizes = { key: cipher.key_bytes, iv: ivBytes(cipher, mode), salt: SALT_BYTES };
  return { ...draft, [field]: draw(sizes[field], draft[field]) };
}

function withValue(draft: Draft, field: ByteField, value: Value): Draft {
  const isTypedIv = field === "iv" && value.origin === "typed";
  return isTypedIv ? withIv(draft, value) : { ...draft, [field]: value };
}

/** An IV that was chosen to encrypt is pinned. */
function withIv(draft: Draft, iv: Value): Draft {
  const isIvPinned = draft.isIvPinned || draft.direction === "encrypt";
  return { ...draft, iv, isIvPinned, isIvNew: true };
}

function withPassphrase(draft: Draft, passphrase: string): Draft {
  const keepsSalt = draft.direction === "decrypt" || draft.salt.origin === "typed";
  return { ...(keepsSalt ? draft : drawn(draft, "salt")), passphrase };
}

/** What was drawn for one ciphertext can only garble another file. */
function withFile(draft: Draft, file: ChosenFile | undefined): Draft {
  const isSpent = file && draft.direction === "decrypt" && draft.iv.origin === "drawn";
  const spent = isSpent && !draft.isIvPinned && { iv: BLANK, salt: BLANK, tag: BLANK };
  return { ...draft, file, ...spent };
}

/**
 * An IV that was just set follows the switch. A ciphertext's stays with it, or the next message
 * would be encrypted under it too.
 */
function switched(draft: Draft, direction: Direction): Draft {
  const next = facing(draft, direction);
  const follows =
    draft.direction === "encrypt"
      ? draft.isIvPinned && (draft.isIvNew || next.iv.text === "")
      : draft.isIvNew && draft.data === "" && !draft.file;
  return { ...(follows ? withIv(next, draft.iv) : next), isIvNew: false };
}

/** What a preset leaves to its user stays as it is. */
function withPreset(draft: Draft, preset: Preset): Draft {
  const { mode, example_key: key, example_iv: iv } = preset;
  return {
    ...(iv ? withIv(draft, fromPreset(iv)) : draft),
    isEnvelope: false,
    byte_order: preset.byte_orders[draft.cipher.family] ?? preset.byte_order,
    counter: preset.counter ?? draft.counter,
    ...(mode && { padding: defaultPadding(draft.cipher, mode) }),
    ...(key && { secret: "key", key: fromPreset(key) }),
  };
}

function withMatch(draft: Draft, found: MatchSettings): Draft {
  const matched: Draft = {
    ...(found.iv === null ? draft : withIv(draft, typed(found.iv))),
    padding: found.mode ? found.padding : draft.padding,
    byte_order: found.byte_order ?? draft.byte_order,
    ...(found.counter && {
      counter: found.counter,
      counter_bytes: found.counter_bytes,
      counter_offset: found.counter_offset,
    }),
    tag_bytes: found.tag_bytes ?? draft.tag_bytes,
    data: found.data ?? draft.data,
    encoding: found.input_encoding ?? draft.encoding,
    ...(found.aad !== null && { aad: typed(found.aad) }),
    ...(found.tag !== null && { tag: typed(found.tag) }),
    ...(found.key !== null && { secret: "key", key: typed(found.key) }),
  };
  // The server gives a whole block or tag as a number, which would be a part of a larger one.
  return { ...matched, ...optionsInUse(matched) };
}

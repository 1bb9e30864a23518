import { describe, expect, test } from "vitest";

import { toHex } from "@/lib/bytes";
import { DE_MEYER_ROSS, PHELIX, SPECK128_128, SPECK48_96, SPECK96_96 } from "@/testing/fixtures";

import { type Draft, newDraft } from "./draft";
import { applyEdit, type Edit } from "./edits";

const TYPE: Edit = { type: "message", data: "another" };
const PIN: Edit = { type: "pinIv", isPinned: true };
const DECRYPT: Edit = { type: "direction", direction: "decrypt" };
const ENCRYPT: Edit = { type: "direction", direction: "encrypt" };
const EAX: Edit = { type: "mode", mode: "eax" };
const PRESET: Edit = { type: "preset", preset: DE_MEYER_ROSS, cipher: SPECK48_96 };
const SMALL: Edit = { type: "cipher", cipher: SPECK48_96 };
const BACK: Edit = { type: "cipher", cipher: SPECK128_128 };
const TYPE_IV: Edit = { type: "type", field: "iv", text: "ab" };
const TYPE_KEY: Edit = { type: "type", field: "key", text: "01" };

const start = () => newDraft(SPECK128_128);
const after = (draft: Draft, ...edits: Edit[]) =>
  edits.reduce((last, edit) => applyEdit(last, edit, [SPECK48_96, SPECK128_128]), draft);

describe("the IV", () => {
  test.each<Edit>([
    TYPE,
    { type: "set", values: { encoding: "hex" } },
    { type: "mode", mode: "ctr" },
    { type: "file", file: { content: new File([], "a") } },
    TYPE_KEY,
    { type: "draw", field: "key" },
  ])("is fresh after %j, unless pinned", (edit) => {
    const draft = start();
    expect(after(draft, edit).iv.text).toMatch(/^[0-9a-f]{32}$/);
    expect(after(draft, edit).iv).not.toEqual(draft.iv);
    expect(after(draft, PIN, edit).iv).toEqual(draft.iv);
  });

  test("outlasts a look at Decrypt, unless the settings were changed there", () => {
    const draft = start();
    expect(after(draft, DECRYPT, TYPE, ENCRYPT).iv).toEqual(draft.iv);
    expect(after(draft, DECRYPT, EAX, ENCRYPT).iv).not.toEqual(draft.iv);
  });

  test("that was drawn is not filled in for a ciphertext that it may not belong to", () => {
    expect(after(start(), DECRYPT).iv.text).toBe("");
  });

  test("is pinned by typing it to encrypt", () => {
    expect(after(start(), TYPE_IV, TYPE)).toMatchObject({ iv: { text: "ab" }, isIvPinned: true });
  });

  test.each([
    [[TYPE_IV, DECRYPT]],
    [[TYPE_IV, DECRYPT, ENCRYPT]],
    [[DECRYPT, TYPE_IV, ENCRYPT]],
    [[DECRYPT, TYPE_IV, ENCRYPT, TYPE, DECRYPT]],
    [[DECRYPT, TYPE, { ...TYPE_IV, text: "cd" }, ENCRYPT, TYPE_IV, DECRYPT]],
  ])("that was typed follows the switch: %j", (edits) => {
    expect(after(start(), ...edits).iv.text).toBe("ab");
  });

  test("of a ciphertext stays with it, and is not reused to encrypt", () => {
    const first = start();
    const draft = after(first, DECRYPT, TYPE, TYPE_IV, ENCRYPT);
    expect(draft).toMatchObject({ iv: first.iv, isIvPinned: false, data: first.data });
    expect(after(draft, TYPE, DECRYPT)).toMatchObject({ iv: { text: "ab" }, encoding: "hex" });
  });

  test("is fresh as soon as it is unpinned", () => {
    const draft = after(start(), PIN);
    expect(after(draft, { type: "pinIv", isPinned: false }).iv).not.toEqual(draft.iv);
  });
});

describe("another cipher", () => {
  test("gets a drawn key and IV of its own sizes", () => {
    const { key, iv } = after(start(), PIN, SMALL);
    expect([key.text.length, iv.text.length]).toEqual([24, 12]);
  });

  test.each([
    [SPECK48_96, SPECK96_96],
    [SPECK128_128, PHELIX],
  ])("keeps a drawn key that fits", (from, cipher) => {
    const draft = newDraft(from);
    expect(after(draft, { type: "cipher", cipher }).key).toEqual(draft.key);
  });

  test("never discards what was typed", () => {
    const draft = after(start(), TYPE_KEY, TYPE_IV, SMALL);
    expect([draft.key.text, draft.iv.text]).toEqual(["01", "ab"]);
  });

  test("drops a mode that it lacks", () => {
    expect(after(start(), EAX, SMALL).mode).toBe("ofb");
  });

  test.each<[Edit[]]>([
    [[SMALL]],
    [[PRESET]],
    [[{ type: "try", cipher: SPECK48_96, mode: "ctr" }]],
    [[SMALL, { type: "draw", field: "key" }, { type: "cipher", cipher: PHELIX }]],
  ])("gives back the key, the mode and a pinned IV on the way back from %#", (away) => {
    const draft = after(start(), EAX, PIN);
    const { key, iv } = draft;
    expect(after(draft, ...away, BACK)).toMatchObject({ key, iv, mode: "eax" });
  });

  test("gives back a typed key that a preset replaced, and unpins the preset's IV", () => {
    const draft = after(start(), TYPE_KEY, PRESET, BACK);
    expect(draft).toMatchObject({ key: { text: "01" }, isIvPinned: false });
  });

  test("is chosen to seal, if this one cannot", () => {
    const draft = after(start(), SMALL);
    const sealing = after(draft, { type: "set", values: { isEnvelope: true } });
    expect(sealing.cipher).toBe(SPECK128_128);
    expect(after(sealing, { type: "set", values: { isEnvelope: false } }, SMALL).key).toEqual(
      draft.key,
    );
  });
});

test("padding follows the kind of mode, and a choice lasts within a kind", () => {
  const cbc = after(start(), { type: "mode", mode: "cbc" });
  const zero = after(cbc, { type: "set", values: { padding: "zero" } });
  expect(cbc.padding).toBe("pkcs7");
  expect(after(zero, { type: "mode", mode: "ecb" }).padding).toBe("zero");
  expect(after(zero, { type: "mode", mode: "ctr" }).padding).toBe("none");
});

test("a preset pins its IV for both directions, and keeps the message", () => {
  const draft = after(start(), TYPE, PRESET);
  expect(draft).toMatchObject({
    byte_order: "big-k0-first",
    key: { text: DE_MEYER_ROSS.example_key },
    data: "another",
    isIvPinned: true,
  });
  expect(after(draft, TYPE, DECRYPT).iv.text).toBe(DE_MEYER_ROSS.example_iv);
});

test("a preset of conventions alone keeps the key, the mode and a fresh IV", () => {
  const preset = { ...DE_MEYER_ROSS, mode: null, example_key: null, example_iv: null };
  const before = after(start(), { type: "mode", mode: "cbc" });
  const draft = after(before, { type: "preset", preset, cipher: SPECK128_128 });
  expect(draft).toMatchObject({
    key: before.key,
    mode: "cbc",
    padding: "pkcs7",
    isIvPinned: false,
  });
});

test("adopted settings pin their IV, and keep the key that they do not name", () => {
  const before = start();
  const none = {
    counter: null,
    counter_bytes: null,
    counter_offset: null,
    tag_bytes: null,
    aad: null,
    tag: null,
    key: null,
  };
  const found = { mode: "cbc", padding: "zero", data: "0a" } as const;
  const settings = {
    ...none,
    ...found,
    iv: "11",
    cipher: before.cipher.id,
    byte_order: "big",
    input_encoding: "hex",
  } as const;
  const draft = after(before, { type: "adopt", settings, cipher: before.cipher });
  expect(draft).toMatchObject({ ...found, key: before.key, byte_order: "big", encoding: "hex" });
  expect(draft).toMatchObject({ iv: { text: "11" }, isIvPinned: true });
});

test("a new passphrase gets a fresh salt, unless that was typed", () => {
  const draft = start();
  const words: Edit = { type: "type", field: "passphrase", text: "words" };
  expect(after(draft, words).salt).not.toEqual(draft.salt);
  expect(after(draft, { type: "type", field: "salt", text: "01" }, words).salt.text).toBe("01");
});

test("another encoding rewrites a drawn key, and reads a typed one anew", () => {
  const draft = start();
  const as = (encoding: "base64" | "utf8"): Edit => ({ type: "encoding", field: "key", encoding });
  const { text } = after(draft, as("base64")).key;
  expect(toHex(Uint8Array.from(atob(text), (byte) => byte.charCodeAt(0)))).toBe(draft.key.text);
  expect(after(draft, as("utf8")).key).toMatchObject({ text: "", encoding: "utf8" });
  expect(after(draft, TYPE_KEY, as("utf8")).key).toMatchObject({ text: "01", encoding: "utf8" });
});

import { expect, test } from "vitest";

import type { Direction, Mode } from "@/api/types";
import { SPECK128_128 } from "@/testing/fixtures";

import { type Draft, newDraft } from "./draft";
import { toCall, toFieldTexts, toSettings } from "./request";
import { typed } from "./value";

const toRequest = (draft: Draft) => toCall(draft).body;

const ALWAYS = [
  "cipher",
  "mode",
  "padding",
  "key",
  "key_encoding",
  "data",
  "input_encoding",
  "output_encoding",
];
const IV = ["iv", "iv_encoding"];
const AAD = ["aad", "aad_encoding"];

test.each<[Mode, Direction, string[]]>([
  ["ofb", "encrypt", IV],
  ["cbc", "decrypt", IV],
  ["ecb", "encrypt", []],
  ["ctr", "encrypt", [...IV, "counter"]],
  ["eax", "encrypt", [...IV, ...AAD]],
  ["eax", "decrypt", [...IV, ...AAD, "tag"]],
])("%s, to %s, adds only %j", (mode, direction, fields) => {
  const request = toRequest({ ...newDraft(SPECK128_128), mode, direction });
  expect(Object.keys(request).sort()).toEqual([...ALWAYS, "byte_order", ...fields].sort());
});

test("a cipher with one byte order is sent none", () => {
  const request = toRequest(newDraft({ ...SPECK128_128, byte_orders: [] }));
  expect(request).not.toHaveProperty("byte_order");
});

test("what was typed is sent as it stands", () => {
  const [key, data] = ["{0xAB, 0xcd};", " e\u0301\n"];
  const draft = { ...newDraft(SPECK128_128), data, key: typed(key), iv: typed("é", "utf8") };
  expect(toRequest(draft)).toMatchObject({ key, data, iv: "é", iv_encoding: "utf8" });
});

test.each<[Partial<Draft>, string, string[]]>([
  [{ isEnvelope: true }, "seal", ["cipher", "key", "key_encoding", "data", "input_encoding"]],
  [
    { isEnvelope: true, direction: "decrypt", secret: "passphrase", mode: "eax" },
    "open",
    ["passphrase", "data", "output_encoding"],
  ],
])("an envelope is sent no settings that its header holds: %j", (values, operation, fields) => {
  const call = toCall({ ...newDraft(SPECK128_128), ...values });
  expect([call.operation, Object.keys(call.body)]).toEqual([operation, fields]);
});

test("the parser is sent the salt, but never the passphrase", () => {
  const draft: Draft = { ...newDraft(SPECK128_128), secret: "passphrase", passphrase: "words" };
  expect(Object.keys(toFieldTexts(draft))).toEqual(["salt", "iv", "data"]);
});

test.each([
  [0, []],
  [16, [...AAD, "tag"]],
])("a cipher with no mode and a tag of %i bytes takes an IV and %j", (tag_bytes, fields) => {
  const cipher = { ...SPECK128_128, mode_details: [], byte_orders: [], iv_bytes: 10, tag_bytes };
  const settings = toSettings({ ...newDraft(cipher), mode: "ecb", direction: "decrypt" });
  expect(Object.keys(settings)).toEqual(["cipher", "key", "key_encoding", ...IV, ...fields]);
  expect(settings.iv).toHaveLength(20);
});

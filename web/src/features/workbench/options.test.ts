/** The sizes of nonce, tag and counter, through all that the page does with settings. */

import { describe, expect, test } from "vitest";

import type { Cipher, Mode } from "@/api/types";
import { problem, reply, SPECK128_128, SPECK48_96 } from "@/testing/fixtures";

import { counterOf, resized } from "./counter";
import type { Options } from "./draft";
import { readLink, writeLink } from "./link";
import { optionsInUse, toSettings } from "./request";
import { type MessageResult, recipeOf } from "./results";
import { judge } from "./verdict";
import { act, type Action, newWork, type Work } from "./work";

const CIPHERS = [SPECK48_96, SPECK128_128];
const after = (work: Work, ...actions: Action[]) =>
  actions.reduce((last, action) => act(last, action, CIPHERS), work);
const start = (...actions: Action[]) => after(newWork(SPECK128_128), ...actions);
const mode = (mode: Mode): Action => ({ type: "mode", mode });
const cipher = (cipher: Cipher): Action => ({ type: "cipher", cipher });
const set = (values: Partial<Options>): Action => ({ type: "set", values });
const resultOf = ({ draft }: Work): MessageResult => ({
  recipe: recipeOf(draft),
  reply: reply({ data: "c0ffee" }),
});

const OTHER = set({ tag_bytes: 12, counter_bytes: 2, counter_offset: 1, padding: "zero" });

describe.each<[string, Action[]]>([
  ["a short tag", [mode("ccm"), set({ tag_bytes: 8, padding: "iso7816" })]],
  ["a whole tag", [mode("gcm")]],
  [
    "a narrow counter",
    [mode("ctr"), set({ counter: "little", counter_bytes: 4, counter_offset: 12 })],
  ],
  ["a whole counter", [mode("ctr")]],
])("%s replaces other sizes", (_, actions) => {
  const made = start(...actions);
  const result = resultOf(made);
  const wanted = optionsInUse(made.draft);
  const changed = after(made, { type: "take", result }, OTHER);

  test.each<[string, Action[]]>([
    ["a move", [{ type: "move", result, shownAs: "hex" }]],
    ["a kept result", [{ type: "restore", result }]],
    ["a link", [{ type: "link", shared: readLink(writeLink(made.draft), CIPHERS) }]],
    [
      "its ciphertext",
      [
        { type: "direction", direction: "decrypt" },
        { type: "message", data: "c0ffee" },
      ],
    ],
  ])("by %s", (_, back) => {
    expect(optionsInUse(after(changed, ...back).draft)).toEqual(wanted);
  });

  test("until Undo", () => {
    const undone = after(changed, { type: "restore", result }, { type: "undo" });
    expect(optionsInUse(undone.draft)).toEqual(optionsInUse(changed.draft));
  });
});

test("a tag length that a mode lacks is not sent, and comes back with its mode", () => {
  const gcm = start(mode("ccm"), set({ tag_bytes: 6 }), mode("gcm"));
  expect(toSettings(gcm.draft)).not.toHaveProperty("tag_bytes");
  expect(toSettings(after(gcm, mode("ccm")).draft).tag_bytes).toBe(6);
});

test("a counter stays within a smaller block, and comes back with the larger", () => {
  const small = start(
    mode("ctr"),
    set({ counter_bytes: 4, counter_offset: 12 }),
    cipher(SPECK48_96),
  );
  expect(toSettings(small.draft)).toMatchObject({ counter_bytes: 4, counter_offset: 2 });
  expect(toSettings(after(small, cipher(SPECK128_128)).draft).counter_offset).toBe(12);
});

test.each([
  [12, 8, 8],
  [2, 8, 2],
  [11, 8, 8],
])("a counter of 4 bytes at %i, widened to %i, is at %i", (counter_offset, width, offset) => {
  const { draft } = start(
    mode("ctr"),
    set({ counter: "little", counter_bytes: 4, counter_offset }),
  );
  expect(counterOf({ ...draft, ...resized(draft, width) })).toMatchObject({ width, offset });
});

test("a drawn IV has its mode's length, however the mode came", () => {
  const length = ({ draft }: Work) => draft.iv.text.length / 2;
  const ccm = start(mode("ccm"));
  expect([ccm, after(ccm, mode("ctr"))].map(length)).toEqual([12, 16]);
  const moved = start({ type: "move", result: resultOf(ccm), shownAs: "hex" });
  expect(length(after(moved, { type: "direction", direction: "encrypt" }))).toBe(12);
});

test.each([
  [4, 12, { counter_bytes: 4, counter_offset: 12 }],
  [16, 0, { counter_bytes: null, counter_offset: null }],
])("a counter of %i bytes at %i is adopted", (counter_bytes, counter_offset, adopted) => {
  const unused = { aad: null, tag: null, key: null, data: null, input_encoding: null };
  const found = reply({ mode: "ctr", counter: "little", counter_bytes, counter_offset });
  const settings = { ...found, ...unused };
  const { draft } = start(OTHER, { type: "adopt", settings, cipher: SPECK128_128 });
  expect(draft).toMatchObject({ mode: "ctr", counter: "little", ...adopted });
});

test("the page opens in a mode that the board has", () => {
  const mode_details = SPECK128_128.mode_details.map((each) => ({
    ...each,
    available: each.name === "ccm",
  }));
  const { draft } = newWork({ ...SPECK128_128, mode_details });
  expect([draft.mode, draft.iv.text.length]).toEqual(["ccm", 24]);
});

test.each([
  ["mode=gcm&tag_bytes=6", "tag length"],
  ["mode=ctr&counter_bytes=17", "counter width"],
  ["mode=ctr&counter_bytes=4&counter_offset=13", "counter place"],
])("a link with %s is refused", (query, name) => {
  expect(() => readLink(`#workbench?cipher=speck128-128&${query}`, CIPHERS)).toThrow(name);
});

test("the server's advice names the page's menus", () => {
  const { draft } = start(mode("ctr"));
  const fault = problem({
    status: 422,
    code: "wrong_length",
    field: "data",
    detail: "Raise counter_bytes.",
  });
  expect(judge(draft, {}, fault).errors.data).toBe("Raise Counter width (under More).");
});

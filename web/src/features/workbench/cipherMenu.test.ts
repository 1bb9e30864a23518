import { expect, test } from "vitest";

import { isFound } from "@/lib/search";
import { PHELIX, SPECK48_96, SPECK128_128 } from "@/testing/fixtures";

import { cipherMenu } from "./cipherMenu";

const CIPHERS = [SPECK48_96, SPECK128_128, PHELIX];

const outline = (...given: Parameters<typeof cipherMenu>) =>
  cipherMenu(...given).map(({ title, options }) => [title, ...options.map(({ id }) => id)]);

test("ciphers are grouped by family, and an envelope offers only those that seal", () => {
  expect(outline(CIPHERS, false)).toEqual([
    ["SPECK", "speck48-96", "speck128-128"],
    ["Stream ciphers", "phelix"],
  ]);
  expect(outline(CIPHERS, true)).toEqual([["SPECK", "speck128-128"]]);
});

test("what the board carries comes first, with its key sizes and its standing", () => {
  const ciphers = CIPHERS.map((cipher) => ({ ...cipher, available: cipher === PHELIX }));
  expect(cipherMenu(ciphers, false)[0]?.options[0]?.description).toBe(
    "For study. Authenticated stream, 256- or 128-bit key",
  );
});

test.each([
  ["speck48-96", true],
  [" SPECK 96 block", true],
  ["simon", false],
])("typing %j finds SPECK48/96: %s", (typed, found) => {
  expect(isFound(typed, "SPECK48/96", "48-bit block")).toBe(found);
});

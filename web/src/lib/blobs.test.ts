// @vitest-environment node
import { expect, test } from "vitest";

import { haveSameBytes } from "./blobs";

test("blobs are the same only if every byte is, past the first piece too", async () => {
  const ending = (text: string) => new Blob([new Uint8Array(2 ** 20), text]);
  expect(await haveSameBytes(ending("ab"), ending("ab"))).toBe(true);
  expect(await haveSameBytes(ending("ab"), ending("ac"))).toBe(false);
  expect(await haveSameBytes(ending("ab"), ending("abc"))).toBe(false);
});

import { expect, test } from "vitest";

import { problem, SPECK128_128 } from "@/testing/fixtures";

import { type Draft, facing, newDraft } from "./draft";
import { typed } from "./value";
import { judge } from "./verdict";

const decrypting = (values: Partial<Draft>) => ({
  ...facing(newDraft(SPECK128_128), "decrypt"),
  ...values,
});

test.each<[Partial<Draft>, string | undefined]>([
  [{}, "Paste a ciphertext, or drop an encrypted file."],
  [{ mode: "eax" }, "Paste a ciphertext, or drop an encrypted file."],
  [{ data: "00" }, "Give the IV."],
  [{ data: "00", mode: "eax" }, "Give the tag."],
  [{ data: "00", secret: "passphrase", passphrase: "words" }, "Give the salt and IV."],
  [{ data: "00", mode: "ecb" }, undefined],
  [{ mode: "eax", tag: typed("00") }, undefined],
])("Decrypt with %j asks, and marks nothing", (values, prompt) => {
  expect(judge(decrypting(values), {}, undefined)).toEqual({ errors: {}, prompt });
});

test("a failed tag blames no one field", () => {
  const failure = problem({ status: 422, code: "bad_tag", field: "tag", detail: "No match." });
  expect(judge(decrypting({ mode: "eax" }), {}, failure)).toEqual({
    errors: {},
    fault: "No match.",
  });
});

import { expect, test } from "vitest";

import { SPECK128_128, SPECK48_96 } from "@/testing/fixtures";

import { type Draft, newDraft } from "./draft";
import { readLink, writeLink } from "./link";
import { typed } from "./value";

const CIPHERS = [SPECK48_96, SPECK128_128];

test("a link gives back the settings", () => {
  const settings = { mode: "ctr", byte_order: "big", counter: "little", padding: "zero" } as const;
  const link = writeLink({ ...newDraft(SPECK48_96), ...settings });
  expect(readLink(link, CIPHERS)).toMatchObject({ ...settings, cipher: SPECK48_96 });
});

test("a link is the same whatever the secrets and the message", () => {
  const draft = (text: string): Draft => ({
    ...newDraft(SPECK128_128),
    ...{ mode: "eax", data: text, passphrase: text, aad: typed(text), tag: typed(text) },
  });
  expect(writeLink(draft("01"))).toBe(writeLink(draft("02")));
});

test("a link cannot bring a key or a message", () => {
  expect(readLink("#workbench?key=00&iv=00&data=x", CIPHERS)).toEqual({ isEnvelope: false });
});

test.each([
  ["cipher=rot13", "cipher"],
  ["cipher=speck48-96&mode=eax", "mode"],
  ["cipher=speck48-96&byte_order=middle", "byte order"],
])("%s is refused whole", (query, name) => {
  expect(() => readLink(`#workbench?${query}`, CIPHERS)).toThrow(`Its ${name} is not on offer`);
});

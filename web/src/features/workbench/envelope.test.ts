import { expect, test } from "vitest";

import { ENVELOPE } from "@/testing/fixtures";

import { headerInBytes, headerInText } from "./envelope";

const HEADER = {
  cipherId: "speck128-128",
  secret: "passphrase",
  salt: expect.any(String) as string,
};
const bytes = (text: string) => Uint8Array.from(text, (character) => character.charCodeAt(0));

test.each([
  ENVELOPE,
  `Dear Ada,\n\n${ENVELOPE.replace(/.{9}/g, "> $&\r\n")}\nYours`,
  `It starts with speckbox-v1: as you will see when you read on below\n${ENVELOPE}`,
  `${ENVELOPE}\n\n> ${ENVELOPE}`,
  encodeURIComponent(ENVELOPE),
  ENVELOPE.replace(/.{9}/g, "$&=20\r\n"),
  ENVELOPE.replace(/.{9}/g, "$&=\r\n"),
])("an envelope is noticed as mail delivers it: %j", (text) => {
  expect(headerInText(text)).toEqual({ ...HEADER, salt: headerInText(ENVELOPE)?.salt });
});

test("a mention of the format is not an envelope", () => {
  expect(
    headerInText("It starts with speckbox-v1: and then goes on for a good while to a full stop."),
  ).toBeUndefined();
});

test("a later version is noticed, but its header is left to the server", () => {
  expect(headerInText(ENVELOPE.replace("v1", "v2"))).toEqual({});
});

test("a file may hold the binary form, or the text in UTF-16", () => {
  expect(headerInBytes(bytes("\x89speckbox\x01\x03abc\x00"))).toEqual({
    cipherId: "abc",
    secret: "key",
    salt: "",
  });
  expect(headerInBytes(bytes(`\xff\xfe${ENVELOPE.replace(/./g, "$&\0")}`))).toEqual(HEADER);
  expect(headerInBytes(bytes("\x89PNG"))).toBeUndefined();
});

test("an archive that holds an envelope is not one", () => {
  expect(headerInBytes(bytes(`${"letter.txt".padEnd(512, "\0")}${ENVELOPE}`))).toBeUndefined();
});

import { drop, pick } from "../support/files";
import { expect, test } from "../support/test";

const KEY = "000102030405060708090a0b0c0d0e00";

test("each field shows its bytes as the server read them", async ({ bench }) => {
  await bench.radio("Read the message as", "Hex").click();
  for (const [text, read] of [
    ["AB\u00a0cd", "2 bytes hex ab cd"],
    ["0x1, 0x2", "2 bytes hex with 0x 01 02"],
    ["uint8_t m[] = { // two\n0xab, /* and */ 0xcd };", "2 bytes C array ab cd"],
    ["00:41-00", "3 bytes hex 00 41 00"],
    ["00000000: 4142 43                                  ABC", "3 bytes xxd dump 41 42 43"],
    ["\\xab\\xcd", "2 bytes \\x escapes ab cd"],
    ["", "0 bytes hex"],
  ] as const) {
    await bench.message.fill(text);
    await expect(bench.message).toHaveAccessibleDescription(read);
  }
  expect(await bench.currentResult()).toBe("");

  await bench.radio("Read the message as", "Base64").click();
  await bench.message.fill("-_\n8");
  await expect(bench.message).toHaveAccessibleDescription("2 bytes base64 fb ff");
  await bench.radio("Read the message as", "Text").click();
  await bench.message.fill(" é\n");
  await expect(bench.message).toHaveAccessibleDescription("4 bytes text 20 c3 a9 0a");
});

test("a key may be pasted a byte a line, and faults show together", async ({ bench, page }) => {
  await bench.key.clear();
  await page.keyboard.insertText(KEY.replace(/../g, "$&\r\n"));
  await expect(bench.key).toHaveAccessibleDescription(/^16 bytes hex 00 01 02 .* 0e 00$/);
  expect(await bench.currentResult()).not.toBe("");

  await bench.key.fill("hello");
  await bench.iv.fill("32f");
  await expect(bench.key).toHaveAccessibleDescription(/'h'.*passphrase.*set the box to Text/);
  await expect(bench.iv).toHaveAccessibleDescription(/odd/i);

  await bench.key.fill("{0x00, 0x0g, 0x02}");
  await expect(bench.key).toHaveAccessibleDescription(/position 11/);
  await expect(bench.key).not.toHaveAccessibleDescription(/passphrase/);
  await bench.choose("Mode", "EAX");
  await bench.field("Associated data").fill("32f");
  await expect(bench.field("Associated data")).toHaveAccessibleDescription(/associated data/);
});

test("a key, an IV and associated data may be base64 or text", async ({ bench, page }) => {
  const values = { Key: "YELLOW SUBMARINE", IV: "A nonce", "Associated data": "To: Ada" };
  const results = new Set<string>();
  await bench.choose("Mode", "EAX");
  for (const [label, encoding] of [
    ["Hex", "hex"],
    ["Base64", "base64"],
    ["Text", "utf8"],
  ] as const) {
    for (const [name, text] of Object.entries(values)) {
      await bench.choose(`Read the ${name === "IV" ? name : name.toLowerCase()} as`, label);
      await bench.field(name).fill(Buffer.from(text).toString(encoding));
    }
    await expect(bench.key).toHaveAccessibleDescription(/^16 bytes .*59 45 4c/);
    results.add(
      `${await bench.currentResult()} ${await page.getByRole("status", { name: "Tag" }).textContent()}`,
    );
  }
  expect([...results]).toEqual([expect.stringMatching(/^[0-9a-f]{78} [0-9a-f]{32}$/)]);

  await page.getByRole("button", { name: /^See inside/ }).click();
  await expect(page.getByRole("region", { name: "Rounds" }).getByRole("row").first()).toBeVisible();
});

test("a key file from PowerShell loads, and a bad one leaves the key", async ({ bench, page }) => {
  const button = bench.button("Load a key file");
  await pick(button, "key.txt", Buffer.from(`\ufeff${KEY}\r\n`, "utf16le"));
  await expect(bench.key).toHaveValue(KEY);

  await pick(button, "long.txt", Buffer.from("ab".repeat(65)));
  await expect(page.getByRole("alert")).toContainText(/long.txt was not loaded.*65 bytes/);
  await expect(bench.key).toHaveValue(KEY);
  await bench.choose("Mode", "CTR");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a file dropped anywhere, or picked, stands in for the message", async ({ bench, page }) => {
  const typed = await bench.message.inputValue();
  await drop(page, { a: "1", b: "2" });
  await expect(page.getByRole("alert")).toContainText("one file at a time");

  await drop(page, { "<img src=x>": "hello" });
  await expect(page.getByRole("heading", { name: "<img src=x>" })).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  await bench.button("Close the file").click();
  await expect(bench.message).toBeFocused();
  await expect(bench.message).toHaveValue(typed);

  await pick(
    bench.button("Choose a file"),
    "sealed",
    Buffer.from("\x89speckbox\x01\x01a\x10", "latin1"),
  );
  await expect(bench.button("Open file")).toBeVisible();
  await expect(bench.passphrase).toBeVisible();
});

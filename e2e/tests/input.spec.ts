import { drop, pick } from "../support/files";
import { expect, test } from "../support/test";

const KEY = "000102030405060708090a0b0c0d0e00";

test("each field shows its bytes as the server read them", async ({ workbench }) => {
  await workbench.radio("Read the message as", "Hex").click();
  for (const [text, read] of [
    ["AB\u00a0cd", "2 bytes hex ab cd"],
    ["0x1, 0x2", "2 bytes hex with 0x 01 02"],
    ["uint8_t m[] = { // two\n0xab, /* and */ 0xcd };", "2 bytes C array ab cd"],
    ["00:41-00", "3 bytes hex 00 41 00"],
    ["00000000: 4142 43                                  ABC", "3 bytes xxd dump 41 42 43"],
    ["\\xab\\xcd", "2 bytes \\x escapes ab cd"],
    ["", "0 bytes hex"],
  ] as const) {
    await workbench.message.fill(text);
    await expect(workbench.message).toHaveAccessibleDescription(read);
  }
  expect(await workbench.currentResult()).toBe("");

  await workbench.radio("Read the message as", "Base64").click();
  await workbench.message.fill("-_\n8");
  await expect(workbench.message).toHaveAccessibleDescription("2 bytes base64 fb ff");
  await workbench.radio("Read the message as", "Text").click();
  await workbench.message.fill(" é\n");
  await expect(workbench.message).toHaveAccessibleDescription("4 bytes text 20 c3 a9 0a");
});

test("a key may be pasted a byte a line, and faults show together", async ({ workbench, page }) => {
  await workbench.key.clear();
  await page.keyboard.insertText(KEY.replace(/../g, "$&\r\n"));
  await expect(workbench.key).toHaveAccessibleDescription(/^16 bytes hex 00 01 02 .* 0e 00$/);
  expect(await workbench.currentResult()).not.toBe("");

  await workbench.key.fill("hello");
  await workbench.iv.fill("32f");
  await expect(workbench.key).toHaveAccessibleDescription(/'h'.*passphrase.*set the box to Text/);
  await expect(workbench.iv).toHaveAccessibleDescription(/odd/i);

  await workbench.key.fill("{0x00, 0x0g, 0x02}");
  await expect(workbench.key).toHaveAccessibleDescription(/position 11/);
  await expect(workbench.key).not.toHaveAccessibleDescription(/passphrase/);
  await workbench.choose("Mode", "EAX");
  await workbench.field("Associated data").fill("32f");
  await expect(workbench.field("Associated data")).toHaveAccessibleDescription(/associated data/);
});

test("a key, an IV and associated data may be base64 or text", async ({ workbench, page }) => {
  const values = { Key: "YELLOW SUBMARINE", IV: "A nonce", "Associated data": "To: Ada" };
  const results = new Set<string>();
  await workbench.choose("Mode", "EAX");
  for (const [label, encoding] of [
    ["Hex", "hex"],
    ["Base64", "base64"],
    ["Text", "utf8"],
  ] as const) {
    for (const [name, text] of Object.entries(values)) {
      await workbench.choose(`Read the ${name === "IV" ? name : name.toLowerCase()} as`, label);
      await workbench.field(name).fill(Buffer.from(text).toString(encoding));
    }
    await expect(workbench.key).toHaveAccessibleDescription(/^16 bytes .*59 45 4c/);
    results.add(
      `${await workbench.currentResult()} ${await page.getByRole("status", { name: "Tag" }).textContent()}`,
    );
  }
  expect([...results]).toEqual([expect.stringMatching(/^[0-9a-f]{78} [0-9a-f]{32}$/)]);

  await page.getByRole("button", { name: /^See inside/ }).click();
  await expect(page.getByRole("region", { name: "Rounds" }).getByRole("row").first()).toBeVisible();
});

test("a key file from PowerShell loads, and a bad one leaves the key", async ({
  workbench,
  page,
}) => {
  const button = workbench.button("Load a key file");
  await pick(button, "key.txt", Buffer.from(`\ufeff${KEY}\r\n`, "utf16le"));
  await expect(workbench.key).toHaveValue(KEY);

  await pick(button, "long.txt", Buffer.from("ab".repeat(65)));
  await expect(page.getByRole("alert")).toContainText(/long.txt was not loaded.*65 bytes/);
  await expect(workbench.key).toHaveValue(KEY);
  await workbench.choose("Mode", "CTR");
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a file dropped anywhere, or picked, stands in for the message", async ({
  workbench,
  page,
}) => {
  const typed = await workbench.message.inputValue();
  await drop(page, { a: "1", b: "2" });
  await expect(page.getByRole("alert")).toContainText("one file at a time");

  await drop(page, { "<img src=x>": "hello" });
  await expect(page.getByRole("heading", { name: "<img src=x>" })).toBeVisible();
  await expect(page.getByRole("alert")).toBeHidden();
  await workbench.button("Close the file").click();
  await expect(workbench.message).toBeFocused();
  await expect(workbench.message).toHaveValue(typed);

  await pick(
    workbench.button("Choose a file"),
    "sealed",
    Buffer.from("\x89speckbox\x01\x01a\x10", "latin1"),
  );
  await expect(workbench.button("Open file")).toBeVisible();
  await expect(workbench.passphrase).toBeVisible();
});

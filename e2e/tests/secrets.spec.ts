import { scryptSync } from "node:crypto";

import { Bench } from "../support/bench";
import { serve } from "../support/speckbox";
import { expect, test } from "../support/test";

const WORDS = "correct horse battery staple";

test("a passphrase stands for the key that scrypt gives", async ({ bench }) => {
  const text = await bench.message.inputValue();
  await bench.button("Pin the IV").click();
  await bench.radio("Secret", "Passphrase").click();
  await bench.passphrase.fill(WORDS);
  const ciphertext = await bench.currentResult();
  const salt = Buffer.from(await bench.field("Salt").inputValue(), "hex");
  await bench.button("Move to input").click();
  expect(await bench.currentResult()).toBe(text);

  await bench.turnTo("Encrypt");
  await bench.radio("Secret", "Key").click();
  await bench.key.fill(
    scryptSync(WORDS, salt, 16, { N: 2 ** 16, maxmem: 2 ** 27 }).toString("hex"),
  );
  expect(await bench.currentResult()).toBe(ciphertext);
});

test("an envelope pasted from an email asks for its passphrase", async ({ bench, page }) => {
  await bench.loadPreset("De Meyer and Ross");
  await bench.message.fill("Attack at dawn");
  await bench.envelope.press("Space");
  await expect(bench.select("Cipher")).toHaveText("SPECK128/128");
  await bench.radio("Secret", "Passphrase").click();
  await bench.passphrase.fill(WORDS);
  const envelope = await bench.currentResult();
  await expect(bench.resultPanel).not.toContainText("altered");

  await page.reload();
  await bench.message.fill(`Ada wrote:\n${envelope.replace(/.{1,40}/g, "> $&\n")}`);
  await expect(bench.resultPanel).toContainText("Type the passphrase");
  await bench.passphrase.fill("wrong");
  await expect(bench.passphrase).toHaveAccessibleDescription(/does not open/);
  await bench.passphrase.fill(WORDS);
  expect(await bench.currentResult()).toBe("Attack at dawn");
});

test("an email that mentions, repeats or mangles an envelope still opens", async ({
  bench,
  page,
}) => {
  const [text, key] = [await bench.message.inputValue(), await bench.key.inputValue()];
  await bench.envelope.press("Space");
  const envelope = await bench.currentResult();
  for (const email of [
    `Paste all from speckbox-v1: onwards into the page that I showed you today.\n${envelope}`,
    `${envelope}\n\nAda wrote:\n> ${envelope}`,
    envelope.replace(/.{30}/g, "$&=20\n"),
  ]) {
    await page.reload();
    await bench.message.fill(email);
    await expect(bench.resultPanel).toContainText("Give the key");
    await bench.key.fill(key);
    expect(await bench.currentResult()).toBe(text);
  }
});

test("an envelope asks for its key, and a cut one gives nothing", async ({ bench, page }) => {
  const [text, key] = [await bench.message.inputValue(), await bench.key.inputValue()];
  await bench.envelope.press("Space");
  const envelope = await bench.currentResult();

  await page.reload();
  await bench.message.fill(envelope);
  await expect(bench.resultPanel).toContainText("Give the key");
  await bench.key.fill(key);
  expect(await bench.currentResult()).toBe(text);

  await bench.message.fill(envelope.slice(0, -9));
  await expect(bench.message).toHaveAccessibleDescription(/cut short/);
  await expect(bench.result).toBeEmpty();
});

test("warnings show only where they apply", async ({ bench }) => {
  await expect(bench.resultPanel).toContainText("cannot tell if the ciphertext was altered");
  await expect(bench.resultPanel).not.toContainText("patterns show");
  await bench.choose("Mode", "ECB");
  await expect(bench.resultPanel).toContainText("patterns show");
  await bench.choose("Mode", "EAX");
  await bench.currentResult();
  await expect(bench.resultPanel).not.toContainText(/altered|patterns/);
});

test("a server's token is asked for, and forgotten on reload", async ({ page, own }) => {
  const secret = "open-sesame-open-sesame";
  const server = await own(serve({ env: { SPECKBOX_TOKEN: secret } }));
  const bench = new Bench(page);
  const token = bench.field("Token");
  await page.goto(server.url);
  await expect(token).toBeFocused();
  await token.fill("wrong");
  await token.press("Enter");
  await expect(token).toHaveAccessibleDescription(/not this server's token/);

  await token.fill(secret);
  await token.press("Enter");
  expect(await bench.currentResult()).toMatch(/^[0-9a-f]+$/);
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });

  await page.reload();
  await expect(token).toBeEmpty();
  await expect(bench.message).toBeHidden();
});

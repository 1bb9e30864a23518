import { scryptSync } from "node:crypto";

import { Workbench } from "../support/workbench";
import { serve } from "../support/speckbox";
import { expect, test } from "../support/test";

const WORDS = "correct horse battery staple";

test("a passphrase stands for the key that scrypt gives", async ({ workbench }) => {
  const text = await workbench.message.inputValue();
  await workbench.button("Pin the IV").click();
  await workbench.radio("Secret", "Passphrase").click();
  await workbench.passphrase.fill(WORDS);
  const ciphertext = await workbench.currentResult();
  const salt = Buffer.from(await workbench.field("Salt").inputValue(), "hex");
  await workbench.button("Move to input").click();
  expect(await workbench.currentResult()).toBe(text);

  await workbench.turnTo("Encrypt");
  await workbench.radio("Secret", "Key").click();
  await workbench.key.fill(
    scryptSync(WORDS, salt, 16, { N: 2 ** 16, maxmem: 2 ** 27 }).toString("hex"),
  );
  expect(await workbench.currentResult()).toBe(ciphertext);
});

test("an envelope pasted from an email asks for its passphrase", async ({ workbench, page }) => {
  await workbench.loadPreset("De Meyer and Ross");
  await workbench.message.fill("Attack at dawn");
  await workbench.envelope.press("Space");
  await expect(workbench.select("Cipher")).toHaveText("SPECK128/128");
  await workbench.radio("Secret", "Passphrase").click();
  await workbench.passphrase.fill(WORDS);
  const envelope = await workbench.currentResult();
  await expect(workbench.resultPanel).not.toContainText("altered");

  await page.reload();
  await workbench.message.fill(`Ada wrote:\n${envelope.replace(/.{1,40}/g, "> $&\n")}`);
  await expect(workbench.resultPanel).toContainText("Type the passphrase");
  await workbench.passphrase.fill("wrong");
  await expect(workbench.passphrase).toHaveAccessibleDescription(/does not open/);
  await workbench.passphrase.fill(WORDS);
  expect(await workbench.currentResult()).toBe("Attack at dawn");
});

test("an email that mentions, repeats or mangles an envelope still opens", async ({
  workbench,
  page,
}) => {
  const [text, key] = [await workbench.message.inputValue(), await workbench.key.inputValue()];
  await workbench.envelope.press("Space");
  const envelope = await workbench.currentResult();
  for (const email of [
    `Paste all from speckbox-v1: onwards into the page that I showed you today.\n${envelope}`,
    `${envelope}\n\nAda wrote:\n> ${envelope}`,
    envelope.replace(/.{30}/g, "$&=20\n"),
  ]) {
    await page.reload();
    await workbench.message.fill(email);
    await expect(workbench.resultPanel).toContainText("Give the key");
    await workbench.key.fill(key);
    expect(await workbench.currentResult()).toBe(text);
  }
});

test("an envelope asks for its key, and a cut one gives nothing", async ({ workbench, page }) => {
  const [text, key] = [await workbench.message.inputValue(), await workbench.key.inputValue()];
  await workbench.envelope.press("Space");
  const envelope = await workbench.currentResult();

  await page.reload();
  await workbench.message.fill(envelope);
  await expect(workbench.resultPanel).toContainText("Give the key");
  await workbench.key.fill(key);
  expect(await workbench.currentResult()).toBe(text);

  await workbench.message.fill(envelope.slice(0, -9));
  await expect(workbench.message).toHaveAccessibleDescription(/cut short/);
  await expect(workbench.result).toBeEmpty();
});

test("warnings show only where they apply", async ({ workbench }) => {
  await expect(workbench.resultPanel).toContainText("cannot tell if the ciphertext was altered");
  await expect(workbench.resultPanel).not.toContainText("patterns show");
  await workbench.choose("Mode", "ECB");
  await expect(workbench.resultPanel).toContainText("patterns show");
  await workbench.choose("Mode", "EAX");
  await workbench.currentResult();
  await expect(workbench.resultPanel).not.toContainText(/altered|patterns/);
});

test("a server's token is asked for, and forgotten on reload", async ({ page, own }) => {
  const secret = "open-sesame-open-sesame";
  const server = await own(serve({ env: { SPECKBOX_TOKEN: secret } }));
  const workbench = new Workbench(page);
  const token = workbench.field("Token");
  await page.goto(server.url);
  await expect(token).toBeFocused();
  await token.fill("wrong");
  await token.press("Enter");
  await expect(token).toHaveAccessibleDescription(/not this server's token/);

  await token.fill(secret);
  await token.press("Enter");
  expect(await workbench.currentResult()).toMatch(/^[0-9a-f]+$/);
  expect(await page.context().storageState()).toEqual({ cookies: [], origins: [] });

  await page.reload();
  await expect(token).toBeEmpty();
  await expect(workbench.message).toBeHidden();
});

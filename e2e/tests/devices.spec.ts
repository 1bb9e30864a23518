/** What firmware uses, against published answers. */

import { AxeBuilder } from "@axe-core/playwright";

import { expect, test } from "../support/test";

const NIST_KEY = "2b7e151628aed2a6abf7158809cf4f3c";

test.beforeEach(async ({ workbench }) => {
  await workbench.choose("Cipher", "AES-128");
  await workbench.radio("Read the message as", "Hex").click();
});

test("RFC 3610's first packet, there and back, and as a file", async ({ workbench, page }) => {
  const plaintext = "08090a0b0c0d0e0f101112131415161718191a1b1c1d1e";
  const tag = page.getByRole("status", { name: "Tag" });
  await workbench.choose("Mode", "CCM");
  await workbench.key.fill("c0c1c2c3c4c5c6c7c8c9cacbcccdcecf");
  await workbench.iv.fill("00000003020100a0a1a2a3a4a5");
  await workbench.field("Associated data").fill("0001020304050607");
  await workbench.message.fill(plaintext);
  await workbench.unfold();
  await workbench.choose("Tag length", "8 bytes");
  await expect(tag).toHaveText("17e8d12cfdf926e0");
  expect(await workbench.currentResult()).toBe("588c979a61c663d2f066d0c2c0f989806d5f6b61dac384");

  await workbench.button("Move to input").click();
  await workbench.radio("Show the result as", "Hex").click();
  await expect(workbench.result).toHaveText(plaintext);
  await workbench.choose("Tag length", "16 bytes");
  await expect(workbench.field("Tag")).toHaveAccessibleDescription(
    /Tag length \(under More\) to 8/,
  );
  await workbench.button("Use those").click();

  await workbench.turnTo("Encrypt");
  const picker = page.waitForEvent("filechooser");
  await workbench.button("Choose a file").click();
  await (
    await picker
  ).setFiles({ name: "packet", mimeType: "", buffer: Buffer.from(plaintext, "hex") });
  await workbench.button("Encrypt file").click();
  await expect(tag).toHaveText("17e8d12cfdf926e0");
});

test("a narrow counter wraps, and goes into links and exports", async ({ workbench, page }) => {
  await workbench.choose("Mode", "CTR");
  await workbench.iv.fill("00".repeat(11) + "07ffffffff");
  await workbench.message.fill("00".repeat(32));
  await workbench.unfold();
  await workbench.choose("Counter width", "4 bytes, 32 bits");
  await workbench.choose("Counter order", "Little-endian");
  await expect(workbench.select("Counter place")).toContainText("Bytes 12–15");
  await page.getByRole("button", { name: /^See inside/ }).click();
  await expect(page.getByRole("row", { name: /^Counter/ })).toContainText(/07ffffffff0{22}070{8}$/);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  expect(await workbench.copy("Copy as curl")).toContain('"counter_bytes":4,"counter_offset":12');

  const link = await workbench.copy("Copy link");
  await workbench.choose("Counter width", "Whole block");
  await page.goto(link);
  await expect(page.getByRole("button", { name: /^More/ })).toContainText(
    "little counter in bytes 12–15",
  );
});

test("RFC 4493's MAC is made, checked, and refused for another message", async ({
  workbench,
  page,
}) => {
  const outcome = page.getByRole("status", { name: "Outcome of the check" });
  const theirs = workbench.field("MAC to check");
  await workbench.key.fill(NIST_KEY);
  await workbench.message.fill("6bc1bee22e409f96e93d7e117393172a");
  await page.getByRole("button", { name: /^Make or check a MAC/ }).click();
  await expect(page.getByRole("status", { name: "CMAC" })).toHaveText(
    "070a16b46b4d4144f79bdd9dd04a287c",
  );

  await theirs.fill("0x07, 0x0A, 0x16, 0xB4");
  await expect(theirs).toHaveAccessibleDescription(/set MAC length to 4/);
  await workbench.choose("MAC length", "4 bytes");
  await expect(outcome).toContainText("It matches");
  expect(await workbench.copy("Copy MAC")).toBe("070a16b4");
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await workbench.message.fill("");
  await expect(theirs).toHaveAccessibleDescription(/does not match/);
  await expect(outcome).toBeEmpty();
  await workbench.choose("Cipher", "SPECK48/96");
  await expect(page.getByText("SPECK48/96 has no CMAC")).toBeVisible();
});

import { execFile } from "node:child_process";
import { readFile } from "node:fs/promises";
import { promisify } from "node:util";

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

import type { Workbench } from "../support/workbench";
import { expect, test } from "../support/test";

async function open(workbench: Workbench, page: Page, message: string) {
  await workbench.loadPreset("De Meyer and Ross");
  await workbench.message.fill(message);
  await page.getByRole("button", { name: /^See inside/ }).click();
}

function row(page: Page, name: string) {
  const header = page.getByRole("rowheader", { name, exact: true });
  return page.getByRole("row").filter({ has: header }).getByRole("cell");
}

test("blocks line up, and a chosen block's rounds end in its keystream", async ({
  workbench,
  page,
}) => {
  await open(workbench, page, "Shall I compare");
  await expect(row(page, "Plaintext")).toHaveText(["5368616c6c20", "4920636f6d70", "617265"]);
  await expect(row(page, "Keystream")).toHaveText(["d8edb8d35ed1", "c31a20550aa8", "a5e3bb"]);
  await expect(row(page, "Ciphertext")).toHaveText(["8b85d9bf32f1", "8a3a433a67d8", "c491de"]);

  await workbench.button("Block 2").press("Enter");
  const rounds = page.getByRole("region", { name: "Rounds of block 2" });
  await expect(rounds).toContainText("reference model");
  await expect(rounds).toContainText("agrees with the board, which gave the bytes c31a20550aa8");
  await expect(row(page, "23")).toHaveText([/^\w{6}$/, "c31a20", "550aa8", /^\d+$/]);

  // The last word of the key is first used in the fourth round.
  await workbench.radio("Flip a bit of the", "Key").click();
  await expect(page.getByRole("slider")).toHaveAttribute("max", "95");
  await page.getByRole("slider").press("End");
  await expect(row(page, "3").last()).toHaveText("0");
  await expect(row(page, "4").last()).not.toHaveText("0");

  const time = page.getByRole("region", { name: "Where the time went" });
  await expect(time).toContainText("3 × 23 cycles");
  await expect(time.getByText(/^(computed|measured)$/)).toHaveCount(4);
});

test("the curl command runs in a shell, whatever the message holds", async ({
  workbench,
  page,
}) => {
  await open(workbench, page, 'it\'s $HOME `id` "!!" 100%s \\n\né');
  const shown = await workbench.currentResult();
  const command = await workbench.copy("Copy as curl");
  const env = { PATH: process.env.PATH };
  const { stdout } = await promisify(execFile)("sh", ["-c", command], { env });
  expect(JSON.parse(stdout)).toMatchObject({ data: shown });
});

test("test vectors download in every format", async ({ workbench, page }) => {
  await open(workbench, page, "Shall");
  for (const [label, suffix, ciphertext] of [
    ["JSON Lines", "jsonl", "8b85d9bf32"],
    ["NIST .rsp", "rsp", "8b85d9bf32"],
    ["C arrays", "h", "0x8b, 0x85, 0xd9, 0xbf, 0x32"],
    ["$readmemh", "mem", "8b 85 d9 bf 32"],
  ] as const) {
    const [file] = await Promise.all([
      page.waitForEvent("download"),
      workbench.button(label).click(),
    ]);
    expect(file.suggestedFilename()).toBe(`speck48-96-ofb.${suffix}`);
    expect(await readFile(await file.path(), "utf8")).toContain(ciphertext);
  }
});

test("an export's refusal goes with the message that was too long", async ({ workbench, page }) => {
  await open(workbench, page, "a".repeat(5000));
  await workbench.button("C arrays").click();
  await expect(page.getByRole("alert")).toBeVisible();
  await workbench.message.fill("Shall");
  await expect(page.getByRole("alert")).toBeHidden();
});

for (const [colorScheme, width] of [
  ["light", 1920],
  ["dark", 390],
] as const) {
  test.describe(`${width} pixels wide, ${colorScheme}`, () => {
    test.use({ viewport: { width, height: 900 }, colorScheme });

    test("it fits, and axe finds nothing", async ({ workbench, page }) => {
      await workbench.choose("Mode", "CBC");
      await page.getByRole("button", { name: /^See inside/ }).click();
      await expect(page.getByRole("img", { name: /of 128 bits by round 32/ })).toBeVisible();
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
      expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
    });
  });
}

import { AxeBuilder } from "@axe-core/playwright";
import type { Page } from "@playwright/test";

import type { Workbench } from "../support/workbench";
import { expect, test } from "../support/test";

/** The start of the sonnet, from De Meyer and Ross's FPGA. */
const THEIRS = "8b85d9bf32f18a3a433a67d8c491de";

/** Their key as the SPECK paper prints it, which is not the order of their preset. */
async function setUp(workbench: Workbench, page: Page, message: string) {
  await workbench.loadPreset("De Meyer and Ross");
  await workbench.key.fill("1a19181211100a0908020100");
  await workbench.message.fill(message);
  await page.getByRole("button", { name: /^Why don't my bytes match/ }).click();
}

test("the keyboard finds two differences and adopts them", async ({ workbench, page }) => {
  await setUp(workbench, page, "Shall I compare\n");
  expect(await workbench.currentResult()).not.toContain(THEIRS);
  await workbench.field("Their output").fill(THEIRS);
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");

  const match = page.getByRole("article", { name: "Confirmed on the board" });
  await expect(match.getByRole("listitem")).toHaveText([
    /byte order is big,/,
    /not end in a newline/,
  ]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(workbench.button("Adopted")).toBeFocused();
  await expect(workbench.message).toHaveValue("Shall I compare");
  expect(await workbench.currentResult()).toBe(THEIRS);

  const outcome = page.getByRole("status", { name: "Outcome of the search" });
  await expect(outcome).not.toContainText("Stale");
  await workbench.message.fill("Shall I");
  await expect(outcome).toContainText("Stale");
  await expect(workbench.button("Adopt these settings")).toBeDisabled();
  await workbench.envelope.press("Space");
  await workbench.envelope.press("Space");
  await page.getByRole("button", { name: /^Why don't my bytes match/ }).click();
  await expect(workbench.field("Their output")).toHaveValue(THEIRS);
  await expect(outcome).toContainText("Stale");
});

test("what no setting gives is to be changed in the other tool", async ({ workbench, page }) => {
  await workbench.choose("Mode", "ECB");
  await workbench.message.fill("abcdefghabcdefgh".repeat(2));
  const swapped = (await workbench.currentResult()).slice(0, 64).replace(/(.{16})(.{16})/g, "$2$1");
  await page.getByRole("button", { name: /^Why don't my bytes match/ }).dblclick();
  await expect(page.getByRole("button", { expanded: true })).toHaveCount(1);
  await workbench.field("Their output").fill(swapped);
  await workbench.button("Find the difference").click();
  await expect(page.getByRole("article").first()).toContainText("Change this in the other tool");
  await expect(workbench.button("Adopt these settings")).toBeHidden();
});

test("with no match it says how far the bytes agree, or what to check", async ({
  workbench,
  page,
}) => {
  await setUp(workbench, page, "Shall I Compare");
  const outcome = page.getByRole("status", { name: "Outcome of the search" });
  await workbench.button("Find the difference").click();
  await expect(workbench.field("Their output")).toHaveAttribute("aria-invalid", "true");

  await workbench.field("Their output").fill(THEIRS);
  await workbench.button("Find the difference").click();
  await expect(outcome).toContainText("the first 8 bytes");
  await expect(page.getByRole("article", { name: /^Nearest/ })).toContainText("43 3a 67");
  await expect(workbench.button("Adopt these settings")).toBeHidden();

  await workbench.key.fill("00".repeat(12));
  await expect(outcome).toContainText("Stale");
  await workbench.button("Find the difference").click();
  await expect(outcome).toContainText("the same key and IV");
});

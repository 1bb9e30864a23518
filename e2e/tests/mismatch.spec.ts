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

  await workbench.key.fill("00".repeat(12));
  await expect(workbench.button("Adopt these settings")).toBeDisabled();
  await workbench.button("Find the difference").click();
  await expect(outcome).toContainText("the same key and IV");
});

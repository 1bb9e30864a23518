import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";

import { expect, test } from "../support/test";

const SCREENS = { phone: { width: 390, height: 844 }, projector: { width: 1920, height: 1080 } };

for (const [name, viewport] of Object.entries(SCREENS)) {
  for (const colorScheme of ["light", "dark"] as const) {
    test.describe(`on a ${name}, ${colorScheme}`, () => {
      test.use({ viewport, colorScheme, contextOptions: { reducedMotion: "reduce" } });

      test("message, key and result fit, and axe finds nothing", async ({ workbench, page }) => {
        for (const part of [workbench.message, workbench.key, workbench.result]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          viewport.width,
        );
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

        await workbench.unfold();
        await workbench.button("Pin the IV").click();
        await workbench.radio("Secret", "Passphrase").click();
        await workbench.field("Salt").fill("hello");
        await expect(workbench.field("Salt")).toHaveAttribute("aria-invalid", "true");
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      });
    });
  }
}

test("on a small phone, the result is in sight while one types", async ({ workbench, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const text of ["Short", "A long message. ".repeat(100)]) {
    await workbench.message.fill(text);
    await workbench.currentResult();
    await expect(workbench.message).toBeInViewport({ ratio: 1 });
    await expect(workbench.result).toBeInViewport({ ratio: 0.9 });
  }
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
});

async function tabTo(page: Page, target: Locator) {
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) break;
    await page.keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

test("the keyboard alone loads a preset, encrypts and decrypts", async ({ workbench, page }) => {
  await tabTo(page, workbench.button("Presets"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("menuitem", { name: "De Meyer and Ross" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(workbench.button("Presets")).toBeFocused();

  await tabTo(page, workbench.message);
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("Shall");
  expect(await workbench.currentResult()).toBe("8b85d9bf32");

  await tabTo(page, workbench.button("Move to input"));
  await page.keyboard.press("Enter");
  expect(await workbench.currentResult()).toBe("Shall");
  await expect(workbench.button("Move to input")).toBeFocused();
});

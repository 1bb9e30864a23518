import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";

import { expect, test } from "../support/test";

const SCREENS = { phone: { width: 390, height: 844 }, projector: { width: 1920, height: 1080 } };

for (const [name, viewport] of Object.entries(SCREENS)) {
  for (const colorScheme of ["light", "dark"] as const) {
    test.describe(`on a ${name}, ${colorScheme}`, () => {
      test.use({ viewport, colorScheme, contextOptions: { reducedMotion: "reduce" } });

      test("message, key and result fit, and axe finds nothing", async ({ bench, page }) => {
        for (const part of [bench.message, bench.key, bench.result]) {
          await expect(part).toBeInViewport({ ratio: 1 });
        }
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(
          viewport.width,
        );
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

        await bench.unfold();
        await bench.button("Pin the IV").click();
        await bench.radio("Secret", "Passphrase").click();
        await bench.field("Salt").fill("hello");
        await expect(bench.field("Salt")).toHaveAttribute("aria-invalid", "true");
        expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
      });
    });
  }
}

test("on a small phone, the result is in sight while one types", async ({ bench, page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  for (const text of ["Short", "A long message. ".repeat(100)]) {
    await bench.message.fill(text);
    await bench.currentResult();
    await expect(bench.message).toBeInViewport({ ratio: 1 });
    await expect(bench.result).toBeInViewport({ ratio: 0.9 });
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

test("the keyboard alone loads a preset, encrypts and decrypts", async ({ bench, page }) => {
  await tabTo(page, bench.button("Presets"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("menuitem", { name: "De Meyer and Ross" })).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(bench.button("Presets")).toBeFocused();

  await tabTo(page, bench.message);
  await page.keyboard.press("ControlOrMeta+A");
  await page.keyboard.type("Shall");
  expect(await bench.currentResult()).toBe("8b85d9bf32");

  await tabTo(page, bench.button("Move to input"));
  await page.keyboard.press("Enter");
  expect(await bench.currentResult()).toBe("Shall");
  await expect(bench.button("Move to input")).toBeFocused();
});

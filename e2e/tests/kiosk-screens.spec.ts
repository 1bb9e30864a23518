/** Every screen of the kiosk, on the smallest touch screen that it is made for, either way up. */

import { AxeBuilder } from "@axe-core/playwright";

import { Kiosk } from "../support/kiosk";
import { faultsOfLayout, WALK } from "../support/kioskScreens";
import { expect, test } from "../support/test";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

for (const viewport of [
  { width: 800, height: 480 },
  { width: 480, height: 800 },
]) {
  test(`at ${viewport.width}x${viewport.height}, all fits, with text of 16 px and targets of 44`, async ({
    page,
    server,
  }) => {
    const kiosk = new Kiosk(page);
    async function expectSound(words: string) {
      await expect(page.locator("main")).toContainText(words);
      expect.soft(await page.evaluate(faultsOfLayout), words).toEqual([]);
      if (viewport.width !== 800) return; // once is enough for what does not hang on the layout
      const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
      expect.soft(violations, words).toEqual([]);
    }
    await page.setViewportSize(viewport);
    await page.clock.install();
    await kiosk.open(server);
    await expectSound("Touch anywhere");
    for (const [button, words] of WALK) {
      await kiosk.tap(button);
      await kiosk.settled();
      await expectSound(words);
    }

    const detail = "The board has no EAX. Run `speckbox flash` to load a build that has it.";
    await page.route("**/encrypt", (route) =>
      route.fulfill({ status: 422, json: { status: 422, code: "unsupported", detail } }),
    );
    await kiosk.tap("Raise digit 1");
    await expectSound("Adding a seal");
    await expectSound(`For the booth: ${detail.replaceAll("`", "")}`);
    await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 600_000);
    await page.clock.resume();
    await expect(page.getByRole("timer")).toBeVisible();
    expect(await page.evaluate(faultsOfLayout)).toEqual([]);
  });
}

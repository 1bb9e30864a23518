/** Every screen of the kiosk, on the smallest touch screen that it is made for, either way up. */

import { AxeBuilder } from "@axe-core/playwright";

import { Kiosk } from "../support/kiosk";
import { expect, test } from "../support/test";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

/** Runs in the page. */
function faultsOfLayout(): string[] {
  const [TEXT_PX, TARGET_PX, ROUNDING_PX] = [16, 44, 0.1];
  const faults: string[] = [];
  const check = (selector: string, fault: string, hasIt: (part: Element) => boolean) => {
    for (const part of document.querySelectorAll(selector)) {
      if (hasIt(part)) faults.push(`${fault}: ${part.ariaLabel ?? part.textContent}`);
    }
  };
  const isOutside = (part: Element, frame: Element | null) => {
    const [inner, outer] = [part.getBoundingClientRect(), frame?.getBoundingClientRect()];
    if (!outer) return false;
    const { left, top, right, bottom } = outer;
    return (
      Math.max(left - inner.left, top - inner.top, inner.right - right, inner.bottom - bottom) > 1
    );
  };

  check("#root *", "small text", (part) => {
    const hasText = Array.from(part.childNodes).some((node) => node instanceof Text);
    return hasText && parseFloat(getComputedStyle(part).fontSize) < TEXT_PX - ROUNDING_PX;
  });
  // The size in the layout, as a button shrinks while it is pressed.
  check("button, input", "small target", (part) => {
    const { width, height } = getComputedStyle(part);
    return Math.min(parseFloat(width), parseFloat(height)) < TARGET_PX - ROUNDING_PX;
  });
  check("button, section, h2, p", "off the screen", (part) => isOutside(part, document.body));
  check("button, section", "off the stage", (part) =>
    isOutside(part, part.closest(".scene__stage")),
  );
  check(
    ".card__head, .door, .action",
    "too long",
    (part) => part.scrollWidth > part.clientWidth + 1,
  );
  check("h2, h3", "blank", (part) => part.textContent.trim() === "");
  check("a", "a way out", () => true);
  return faults;
}

/** What to tap, and what the screen then says. */
const WALK: [string | RegExp, string][] = [
  ["Lock a message", "Type a secret"],
  ["Unlock it", "The right key"],
  ["Key one bit off", "One bit off"],
  ["Next", "Draw something"],
  ["Clear", "Draw here"],
  ["cat", "Draw something"],
  ["Next", "A secret picture"],
  ["Reuse the IV", "One IV twice"],
  ["Remove yours", "The secret is out"],
  ["Next", "Be the forger"],
  ["Flip byte 5, bit 1", "You broke it"],
  [/marked$/, "Be the forger"],
  [/marked$/, "not tamper-proof"],
  ["Add a seal (EAX)", "Try the same trick"],
  [/marked$/, "catches you"],
];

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

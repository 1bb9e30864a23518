import type { Route } from "@playwright/test";

import { Kiosk } from "../support/kiosk";
import { expect, test } from "../support/test";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

/** The share of pixels that have a colour which many others have too: none in noise. */
function flatShare(pixels: number[]): number {
  const counts = new Map<number, number>();
  for (const colour of pixels) counts.set(colour, (counts.get(colour) ?? 0) + 1);
  return pixels.filter((colour) => (counts.get(colour) ?? 0) > 10).length / pixels.length;
}

test("the attract loop is live, and a first touch leads to the message", async ({
  page,
  server,
}) => {
  const kiosk = new Kiosk(page);
  await kiosk.open(server);
  await expect(page.getByText("Live on a simulated FPGA")).toBeVisible();
  await expect(kiosk.shown("Ciphertext comes out")).toHaveAccessibleName("24 scrambled bytes");
  await expect(page.getByText(/^[1-9][\d,]* messages? and [1-9][\d,]* bytes/)).toBeVisible();

  await kiosk.invitation.tap();
  await kiosk.type("HI X");
  await kiosk.tap("Delete");
  await page.keyboard.type("Zoë");
  await expect(kiosk.shown("Ciphertext")).toHaveAccessibleName(/^\d scrambled bytes/);
  await expect(kiosk.message).toHaveValue("HI Zoë");

  await kiosk.tap("Unlock it");
  await expect(kiosk.shown("What comes back")).toHaveAccessibleName("HI Zoë·");
  await kiosk.tap("Key one bit off");
  await expect(kiosk.shown("Almost your key")).toHaveAccessibleName("128 bits, 1 flipped");
  await kiosk.settled();
  await expect(kiosk.shown("What comes back")).not.toHaveAccessibleName(/HI Z|Nothing yet/);
});

test("touches that overlap all count, in the order that they land", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  await kiosk.open(server, "message");
  await kiosk.tapTogether(["S", "E", "C"]);
  await kiosk.tapTogether(["R", "E", "T"]);
  await expect(kiosk.message).toHaveValue("SECRET");
  await kiosk.tapTogether(["S", "Unlock it"]);
  await expect(kiosk.shown("What comes back")).toHaveAccessibleName("SECRETS");
});

test("a double tap is one tap, except on what is meant to repeat", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  await kiosk.open(server);
  await kiosk.doubleTap("Lock a message");
  await expect(kiosk.headline).toContainText("Type a secret");
  await kiosk.doubleTap("O");
  await expect(kiosk.message).toHaveValue("OO");
  for (const headline of ["Draw something", "A secret picture", "Be the forger"]) {
    await kiosk.doubleTap("Next");
    await expect(kiosk.headline).toContainText(headline);
  }
  await kiosk.doubleTap("Raise digit 3");
  await kiosk.settled();
  await kiosk.doubleTap(/marked$/);
  await expect(kiosk.shown("The bank reads")).toHaveAccessibleName("PAY 902");
  await kiosk.doubleTap("Finish");
  await expect(kiosk.invitation).toBeVisible();
  expect(page.url()).toBe(`${server.url}/kiosk`);
});

test("a mouse and a keyboard each press a button once", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  await kiosk.open(server, "tamper");
  await kiosk.button("Raise digit 1").click();
  await kiosk.button("Raise digit 2").press("Enter");
  await kiosk.button("Raise digit 3").press("Space");
  await expect(kiosk.shown("The bank reads")).toHaveAccessibleName("PAY 211");
});

test("a drawing shows through ECB, but not OFB", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  await kiosk.open(server);
  await kiosk.tap("Hide a picture");
  await kiosk.tap("Clear");
  await kiosk.settled();
  const blank = await kiosk.pixels("It shows through");
  await kiosk.scribble("Your picture");
  await kiosk.settled();

  const drawn = await kiosk.pixels("It shows through");
  const changed = (x: number, y: number) => drawn[y * 96 + x] !== blank[y * 96 + x];
  expect([changed(48, 10), changed(48, 48), changed(80, 80)]).toEqual([true, true, false]);
  expect(flatShare(await kiosk.pixels("Only noise"))).toBe(0);

  await kiosk.tap("Next");
  await expect(kiosk.shown("Your picture")).toHaveAccessibleName(
    "Drawing pad: 1 stroke of your own",
  );
});

test("a reused IV gives away a picture that was never shown", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  const sending = page.waitForRequest("**/encrypt");
  await kiosk.open(server, "reuse");
  const { data } = (await sending).postDataJSON() as { data: string };
  const secret = Array.from(new Uint32Array(Uint8Array.from(Buffer.from(data, "hex")).buffer));
  for (const card of ["Secret, locked", "Yours, locked", "One laid on the other"]) {
    expect(flatShare(await kiosk.pixels(card))).toBe(0);
  }

  await kiosk.tap("Reuse the IV");
  await expect(kiosk.headline).toContainText("the noise cancels");
  expect(flatShare(await kiosk.pixels("One laid on the other"))).toBeGreaterThan(0.8);
  await kiosk.tap("Remove yours");

  // It comes out whole, whichever picture is the visitor's, and is none of those.
  const offered: string[] = [];
  page.on("request", (request) => offered.push(request.postData() ?? ""));
  for (const picture of ["cat", "rocket", "lightning", "heart", "lock"]) {
    await kiosk.tap("Another picture");
    await expect(kiosk.shown("Your picture")).toHaveAccessibleName(`Drawing pad: ${picture}`);
    await kiosk.settled();
    const recovered = await kiosk.pixels("The secret, recovered");
    expect(recovered.sort().join()).toBe(secret.sort().join());
  }
  expect(offered.some((body) => body.includes(data))).toBe(false);
});

test("a forger is guided back from wrong dots, in words that fit", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  await kiosk.open(server, "tamper");
  const bank = kiosk.shown("The bank reads");
  await kiosk.tap("Flip byte 7, bit 8");
  await expect(bank).toHaveAccessibleName("PAY 101");
  await expect(kiosk.card("The bank reads")).toContainText("believes it");
  await kiosk.tap("Flip byte 5, bit 1");
  await expect(bank).toHaveAccessibleName("PAY ?01");
  await expect(kiosk.headline).toContainText("That is no payment");
  await expect(kiosk.card("The bank reads")).not.toContainText("believes it");

  for (const [advice, reading] of [
    ["put it back", "PAY 101"],
    ["put it back", "PAY 100"],
    ["make it 900", "PAY 900"],
  ] as const) {
    await expect(kiosk.lesson).toContainText(advice);
    await kiosk.tap(/marked$/);
    await expect(bank).toHaveAccessibleName(reading);
  }
  await expect(kiosk.lesson).toContainText("Now add a seal");
});

test("the trick works on 999, and fails once the seal is on", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  await kiosk.open(server, "tamper");
  const bank = kiosk.shown("The bank reads");
  for (const place of "1".repeat(8) + "23".repeat(9))
    await kiosk.button(`Raise digit ${place}`).tap();
  await expect(bank).toHaveAccessibleName("PAY 999");
  await kiosk.tap(/marked$/);
  await expect(bank).toHaveAccessibleName("PAY 199");

  // On a slow board, nothing is called sealed before it is.
  const held = new Promise<Route>(
    (resolve) => void page.route("**/encrypt", resolve, { times: 1 }),
  );
  await kiosk.tap("Add a seal (EAX)");
  await expect(kiosk.headline).toContainText("Adding a seal");
  await expect(bank).toHaveAccessibleName("Nothing yet");
  await expect(page.locator("main")).not.toContainText(/sealed|marked dot|believes/i);
  await (await held).continue();

  await expect(bank).toHaveAccessibleName("PAY 999");
  await expect(kiosk.card("On its way, locked")).toContainText("and sealed");
  await kiosk.tap(/marked$/);
  await expect(kiosk.card("The bank reads")).toContainText("Refused");
});

test("it stays awake, takes a key, and lets no gesture zoom or leave", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  await page.addInitScript(() => {
    const request = navigator.wakeLock.request.bind(navigator.wakeLock);
    navigator.wakeLock.request = (type) => {
      document.documentElement.dataset.wakeLock = type;
      return request(type);
    };
  });
  await kiosk.open(server);
  await expect(page.locator("html")).toHaveAttribute("data-wake-lock", "screen");
  const entries = await page.evaluate(() => history.length);
  await page.keyboard.press("o");
  await expect(kiosk.message).toHaveValue("o");
  await page.keyboard.type("k");
  await expect(kiosk.message).toHaveValue("ok");

  const touch = await page.context().newCDPSession(page);
  for (const [index, spread] of [20, 100, 300].entries()) {
    await touch.send("Input.dispatchTouchEvent", {
      type: index === 0 ? "touchStart" : "touchMove",
      touchPoints: [-spread, spread].map((offset, id) => ({ id, x: 640 + offset, y: 120 })),
    });
  }
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  await kiosk.tap("Forgery");

  const found = await page.evaluate(() => ({
    scale: visualViewport?.scale,
    entries: history.length,
    hasMenu: document.body.dispatchEvent(
      new MouseEvent("contextmenu", { bubbles: true, cancelable: true }),
    ),
  }));
  expect(found).toEqual({ scale: 1, entries, hasMenu: false });
});

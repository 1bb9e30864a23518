import type { Request } from "@playwright/test";

import { Kiosk } from "../support/kiosk";
import { serve, simulate } from "../support/speckbox";
import { expect, test } from "../support/test";

test.use({ hasTouch: true, contextOptions: { reducedMotion: "reduce" } });

const bodyOf = (request: Request) => request.postDataJSON() as { key: string };

test("an idle visitor is wiped, with a reply in flight", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  const secret = "AttackAtDawn";
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  await page.clock.install();
  await kiosk.open(server, "picture");
  await kiosk.scribble("Your picture");
  await kiosk.tap("Message");
  await kiosk.settled();

  // The board answers the visitor, but the answer is kept from the page.
  const holdsSecret = (request: Request) =>
    request.postData()?.includes(Buffer.from(secret).toString("hex")) ?? false;
  await page.route("**/encrypt", async (route) => {
    await (holdsSecret(route.request()) ? route.fetch() : route.continue());
  });
  await kiosk.message.fill(secret);

  // A touch cancels the countdown, and does not press what lies under it.
  const { x = 0, y = 0 } = (await kiosk.button("Start over").boundingBox()) ?? {};
  await page.clock.pauseAt(Date.now() + 600_000);
  await expect(kiosk.notice).toContainText("Still there?");
  await page.touchscreen.tap(x + 30, y + 30);
  await expect(kiosk.notice).toBeHidden();
  await page.clock.runFor(15_000);
  await expect(kiosk.message).toHaveValue(secret);

  const wiped = page.waitForResponse("**/device/reset");
  await page.clock.fastForward("10:00");
  // The page has given up on the first request by now, and sends another during the countdown.
  const [inFlight] = await Promise.all([page.waitForRequest(holdsSecret), page.clock.resume()]);
  await expect(kiosk.invitation).toBeVisible();
  await expect.poll(() => inFlight.failure(), { timeout: 15_000 }).not.toBeNull();
  expect((await wiped).ok()).toBe(true);
  await expect(page.locator("body")).not.toContainText(secret);

  await kiosk.settled();
  const nextRequest = page.waitForRequest("**/encrypt");
  await kiosk.invitation.tap();
  expect(bodyOf(await nextRequest).key).not.toBe(bodyOf(inFlight).key);
  await kiosk.message.press("ControlOrMeta+Z");
  await expect(kiosk.message).toHaveValue("");
  await kiosk.tap("Picture");
  await expect(kiosk.shown("Your picture")).toHaveAccessibleName("Drawing pad: lock");
  await expect(kiosk.button("Undo")).toBeDisabled();

  expect(new Set(urls.map((url) => new URL(url).origin))).toEqual(new Set([server.url]));
  expect([...urls, server.output()].join()).not.toContain(secret);
  const stored = await page.context().storageState({ indexedDB: true });
  expect(stored).toEqual({ cookies: [], origins: [] });
});

test("it outlasts a killed board and a restarted server", async ({ page, own }) => {
  const kiosk = new Kiosk(page);
  const board = await own(simulate());
  const device = `socket://127.0.0.1:${board.port}`;
  const server = await own(serve({ device }));
  await kiosk.open(server, "tamper");

  await board.stop();
  await expect(kiosk.notice).toContainText("The chip is taking a break");
  const wiped = page.waitForResponse((reply) => reply.url().endsWith("/reset") && reply.ok());
  await kiosk.tap("Start over");
  await own(simulate(board.port));
  await wiped;
  await expect(kiosk.notice).toBeHidden();
  await kiosk.tap("Forge a payment");
  await kiosk.settled();

  await server.stop();
  await expect(kiosk.notice).toContainText("Back in a moment");
  const env = { SPECKBOX_KIOSK_TITLE: "Open day", SPECKBOX_KIOSK_IDLE: "900" };
  await own(serve({ device, port: server.port, env }));
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Open day");
  await kiosk.tap("Forgery");
  await kiosk.tap(/marked$/);
  await expect(kiosk.shown("The bank reads")).toHaveAccessibleName("PAY 900");
  await expect(kiosk.notice).toBeHidden();
});

test("a hung server brings a notice, and the visitor goes on after it", async ({ page, own }) => {
  const kiosk = new Kiosk(page);
  const server = await own(serve({ env: { SPECKBOX_KIOSK_IDLE: "900" } }));
  await kiosk.open(server, "message");
  await kiosk.type("HI");
  process.kill(server.pid, "SIGSTOP");
  try {
    await expect(kiosk.notice).toContainText("Back in a moment");
  } finally {
    process.kill(server.pid, "SIGCONT");
  }
  await kiosk.tap("Unlock it");
  await expect(kiosk.shown("What comes back")).toHaveAccessibleName("HI");
});

for (const [source, reply] of Object.entries({
  "the server": { json: { status: 502, code: "board_error", detail: "The board misbehaved." } },
  "a proxy": { body: "<h1>Bad Gateway</h1>" },
})) {
  test(`a 502 from ${source} costs the visitor nothing`, async ({ page, server }) => {
    const kiosk = new Kiosk(page);
    await kiosk.open(server, "message");
    await kiosk.type("HI");
    await page.route("**/decrypt", (route) => route.fulfill({ status: 502, ...reply }), {
      times: 1,
    });
    const failed = page.waitForResponse((response) => response.status() === 502);
    await kiosk.tap("Unlock it");
    await failed;
    await expect(kiosk.shown("What comes back")).toHaveAccessibleName("HI");
    await expect(kiosk.message).toHaveValue("HI");
  });
}

test("a field that had the focus does not outlive its visit", async ({ page, server }) => {
  const kiosk = new Kiosk(page);
  await kiosk.open(server, "message");
  await page.keyboard.type("AttackAtDawn");
  const field = await page.evaluateHandle(
    () => new WeakRef(document.querySelector("input:focus") ?? document),
  );
  await kiosk.tap("Start over");
  await expect(async () => {
    await page.requestGC();
    expect(await field.evaluate((weak) => weak.deref()?.nodeName)).toBeUndefined();
  }).toPass();
});

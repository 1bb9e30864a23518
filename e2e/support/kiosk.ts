import { setTimeout } from "node:timers/promises";

import { expect, type Locator, type Page } from "@playwright/test";

export interface Point {
  x: number;
  y: number;
}

/** The kiosk takes a second tap for part of the first, if it is as soon and as near as this. */
const DOUBLE_TAP = { ms: 600, px: 100 };

/** The kiosk, worked by touch. */
export class Kiosk {
  readonly invitation: Locator;
  readonly message: Locator;
  readonly headline: Locator;
  readonly lesson: Locator;
  readonly notice: Locator;
  private lastTap = { x: 0, y: 0, time: 0 };

  constructor(private readonly page: Page) {
    this.invitation = page.getByRole("heading", { name: "Can a chip keep your secret?" });
    this.message = page.getByRole("textbox", { name: "Your message" });
    this.headline = page.getByRole("status").getByRole("heading");
    this.lesson = page.getByRole("status").getByRole("paragraph");
    this.notice = page.getByRole("alert");
  }

  async open(server: { url: string }, scene = ""): Promise<void> {
    await this.page.goto(`${server.url}/kiosk${scene && `#${scene}`}`);
    await this.settled();
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  async tap(name: string | RegExp): Promise<void> {
    await this.pauseBefore(await this.placeOf(name));
    await this.button(name).tap();
    this.lastTap.time = Date.now();
  }

  async tapAt(place: Point): Promise<void> {
    await this.pauseBefore(place);
    await this.page.touchscreen.tap(place.x, place.y);
    this.lastTap.time = Date.now();
  }

  /** Waits, if a tap there would make a double tap of the last. */
  private async pauseBefore(place: Point): Promise<void> {
    const { x, y, time } = this.lastTap;
    const isNear = Math.hypot(place.x - x, place.y - y) < DOUBLE_TAP.px;
    if (isNear) await setTimeout(Math.max(0, time + DOUBLE_TAP.ms - Date.now()));
    this.lastTap = { ...place, time };
  }

  async placeOf(name: string | RegExp): Promise<Point> {
    const box = await this.button(name).boundingBox();
    if (!box) throw new Error(`${String(name)} is not on the screen.`);
    return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  }

  /** Two taps, stamped 150 ms apart however busy the machine is. */
  async doubleTap(name: string | RegExp): Promise<void> {
    const { x, y } = await this.placeOf(name);
    await this.pauseBefore({ x, y });
    const touch = await this.page.context().newCDPSession(this.page);
    const start = Date.now() / 1000;
    for (const [after, slip] of [
      [0, 0],
      [0.15, 8],
    ] as const) {
      const timestamp = start + after;
      const touchPoints = [{ x: x + slip, y }];
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints, timestamp });
      await touch.send("Input.dispatchTouchEvent", {
        type: "touchEnd",
        touchPoints: [],
        timestamp,
      });
    }
    await touch.detach();
    this.lastTap.time = Date.now();
  }

  /** Taps with a finger each, and lifts none until all are down: then the last first. */
  async tapTogether(names: string[]): Promise<void> {
    const fingers = await Promise.all(
      names.map(async (name, id) => ({ id, ...(await this.placeOf(name)) })),
    );
    const touch = await this.page.context().newCDPSession(this.page);
    for (const { id } of fingers) {
      const touchPoints = fingers.slice(0, id + 1);
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints });
    }
    for (const finger of fingers.reverse()) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [finger] });
    }
    await touch.detach();
  }

  async type(text: string): Promise<void> {
    for (const letter of text) await this.tap(letter === " " ? "Space" : letter);
  }

  card(title: string): Locator {
    return this.page.getByRole("region", { name: title, exact: true });
  }

  /** What the card of this title shows. */
  shown(title: string): Locator {
    return this.card(title).getByRole("img");
  }

  /** Waits until all that was asked of the board is on the screen. */
  async settled(): Promise<void> {
    await this.page.waitForFunction(
      () =>
        document.querySelector("[aria-busy]") &&
        !document.querySelector("[aria-busy=true], [inert]"),
    );
  }

  /** Drags one finger through points given as fractions of the target. */
  async drag(target: Locator, points: [number, number][]): Promise<void> {
    const box = await target.boundingBox();
    if (!box) throw new Error("The target is not on the screen.");
    const touch = await this.page.context().newCDPSession(this.page);
    for (const [index, [x, y]] of points.entries()) {
      await touch.send("Input.dispatchTouchEvent", {
        type: index === 0 ? "touchStart" : "touchMove",
        touchPoints: [{ x: box.x + x * box.width, y: box.y + y * box.height }],
      });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await touch.detach();
  }

  /** Draws a zigzag on the pad in the card of this title. */
  async scribble(title: string): Promise<void> {
    await this.drag(this.shown(title), [
      [0.1, 0.1],
      [0.9, 0.1],
      [0.1, 0.9],
    ]);
    await expect(this.shown(title)).toHaveAccessibleName(/1 stroke/);
  }

  /** The colour of each pixel in a card's picture, row by row. */
  pixels(title: string): Promise<number[]> {
    return this.shown(title)
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => {
        const image = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height);
        return image ? new Uint32Array(image.data.buffer).join() : "";
      })
      .then((list) => list.split(",").map(Number));
  }
}

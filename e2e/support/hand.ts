import type { Page } from "@playwright/test";

import type { Kiosk, Point } from "./kiosk";

/** Touches the kiosk many times over. It remembers where buttons are: finding one is slow. */
export class Hand {
  private readonly places = new Map<string, Point>();

  constructor(
    private readonly page: Page,
    private readonly kiosk: Kiosk,
  ) {}

  /** Taps a button, then waits until the board is done and the screen shows `outcome`. */
  async tap(name: string | RegExp, outcome: string): Promise<void> {
    const place = this.places.get(String(name)) ?? (await this.kiosk.placeOf(name));
    this.places.set(String(name), place);
    await this.kiosk.tapAt(place);
    await this.see(outcome);
  }

  async type(text: string): Promise<void> {
    await this.page.keyboard.type(text.slice(0, 1));
    await this.page.keyboard.insertText(text.slice(1));
    await this.see(text);
  }

  async scribble(title: string): Promise<void> {
    await this.kiosk.scribble(title);
    await this.see(title);
  }

  private async see(outcome: string): Promise<void> {
    await this.page.waitForFunction(
      (text) =>
        document.body.textContent.includes(text) && !document.querySelector("[aria-busy=true]"),
      outcome,
      { polling: 20 },
    );
  }
}

/** The page and the kiosk in a stock Firefox, which Puppeteer can drive and Playwright cannot. */

import { setTimeout } from "node:timers/promises";

import puppeteer, { type Page } from "puppeteer-core";

import { faultsOfLayout, WALK } from "../support/kioskScreens";
import { onPath } from "../support/programs";
import { test as base, expect } from "../support/test";

const executablePath = onPath("firefox-esr", "firefox");
const PATIENCE_MS = 120_000;

const test = base.extend<{ tab: Page }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
  tab: async ({}, use) => {
    const browser = await puppeteer.launch({
      browser: "firefox",
      executablePath,
      timeout: PATIENCE_MS,
    });
    const tab = await browser.newPage();
    tab.setDefaultTimeout(PATIENCE_MS);
    const faults: unknown[] = [];
    tab.on("pageerror", (error) => faults.push(error));
    await use(tab);
    await browser.close();
    expect(faults).toEqual([]);
  },
});

test.skip(!executablePath, "no Firefox on PATH");

const button = (name: string) =>
  `::-p-xpath(//button[@aria-label="${name}" or normalize-space()="${name}"])`;

/** Waits until the board is done and the screen has these words. */
const see = (tab: Page, words: string) =>
  tab.waitForFunction(
    (text) =>
      document.body.textContent.includes(text) &&
      !document.querySelector("[aria-busy=true], [inert]"),
    { polling: 50 },
    words,
  );

test("the workbench gives a known answer, explains it, and compares cores", async ({
  tab,
  server,
}) => {
  const theirs = "8b85d9bf32f18a3a433a67d8c491de"; // from De Meyer and Ross's FPGA
  await tab.setViewport({ width: 1280, height: 2400 });
  await tab.goto(server.url);
  await tab.locator(button("Presets")).click();
  await tab.locator("::-p-text(De Meyer and Ross)").click();
  await see(tab, theirs);
  await tab.locator("textarea").click();
  await tab.$eval("textarea", (message) => message.select());
  await tab.keyboard.type("Shall I compare!");
  expect(await tab.$eval("textarea", ({ value }) => value)).toBe("Shall I compare!");

  await tab.locator("button ::-p-text(See inside)").click();
  await see(tab, "agrees with the board");
  await tab.locator("button ::-p-text(bytes match)").click();
  await tab.locator("label::-p-text(Their output)").click();
  await tab.keyboard.type(theirs);
  await tab.locator(button("Find the difference")).click();
  await see(tab, "15 bytes equal");

  await tab.locator('a[href="#compare"]').click();
  await see(tab, "The fastest core within");
});

test("every scene of the kiosk fits, and takes touches that overlap", async ({ tab, server }) => {
  await tab.setViewport({ width: 800, height: 480 });
  await tab.goto(`${server.url}/kiosk`);
  await see(tab, "so far");
  for (const [name, words] of WALK) {
    await setTimeout(600); // or two taps in one place would be a double tap
    await tab.tap(button(name));
    await see(tab, words);
    expect(await tab.evaluate(faultsOfLayout), words).toEqual([]);
  }

  await tab.tap(button("Message"));
  const fingers = [];
  for (const letter of "SEC")
    fingers.push(await (await tab.waitForSelector(button(letter)))?.touchStart());
  for (const finger of fingers.reverse()) await finger?.end();
  await see(tab, "3 of 48");
  expect(await tab.$eval("input", ({ value }) => value)).toBe("SEC");
});

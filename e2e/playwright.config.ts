import { existsSync } from "node:fs";

import { defineConfig } from "@playwright/test";

import { onPath } from "./support/programs";

/** The main job, which `make test` covers. */
const QUICK = /\/(encrypt|modes|privacy)\.spec\.ts$/;

/** SPECKBOX_CHROMIUM, else a Chromium on PATH, else none: Playwright then uses its own. */
function findChromium(): string | undefined {
  const { SPECKBOX_CHROMIUM = "" } = process.env;
  return existsSync(SPECKBOX_CHROMIUM)
    ? SPECKBOX_CHROMIUM
    : onPath("chromium", "chromium-browser", "google-chrome");
}

export default defineConfig({
  testDir: "tests",
  projects: [
    { name: "quick", testMatch: QUICK },
    { name: "slow", testIgnore: QUICK },
  ],
  // One server and one board, on what may be a small, busy machine that has yet to build it.
  workers: 1,
  timeout: 600_000,
  expect: { timeout: 120_000 },
  forbidOnly: true,
  reporter: "list",
  use: {
    viewport: { width: 1280, height: 720 },
    permissions: ["clipboard-read", "clipboard-write"],
    actionTimeout: 60_000,
    screenshot: "only-on-failure",
    launchOptions: { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] },
  },
});

import { test as base, expect } from "@playwright/test";

import { Workbench } from "./workbench";
import { type Running, serve } from "./speckbox";

interface Fixtures {
  /** The page, open on the shared server and showing its first result. */
  workbench: Workbench;
  /** Stops a process when the test ends. */
  own: (starting: Promise<Running>) => Promise<Running>;
}

export const test = base.extend<Fixtures, { server: Running }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from it
    async ({}, use) => {
      const server = await serve();
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  // Every test also fails on a script error, or a breach of the content security policy.
  page: async ({ page }, use) => {
    const faults: string[] = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (entry) => {
      if (entry.text().includes("Content Security Policy")) faults.push(entry.text());
    });
    await use(page);
    expect(faults).toEqual([]);
  },

  workbench: async ({ page, server }, use) => {
    const workbench = new Workbench(page);
    await page.goto(server.url);
    await workbench.currentResult();
    await use(workbench);
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  own: async ({}, use) => {
    const owned: Running[] = [];
    await use(async (starting) => {
      const running = await starting;
      owned.push(running);
      return running;
    });
    await Promise.all(owned.map((running) => running.stop()));
  },
});

export { expect };

import { expect, test } from "../support/test";

test("keys and messages reach no URL, log or storage", async ({ workbench, page, server }) => {
  const [key, message] = ["5ec2e75ec2e75ec2e75ec2e75ec2e700", "AttackAtDawn"];
  const urls: string[] = [];
  const logged: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  page.on("console", (entry) => logged.push(entry.text()));

  await page.reload();
  await workbench.message.fill(message);
  await workbench.key.fill(`${key}0`);
  await expect(workbench.key).toHaveAttribute("aria-invalid", "true");
  await workbench.key.fill(key);
  expect(await workbench.currentResult()).toHaveLength(2 * message.length);

  expect(new Set(urls.map((url) => new URL(url).origin))).toEqual(new Set([server.url]));
  const seen = [page.url(), ...urls, ...logged, server.output()].join("\n");
  expect(seen).not.toContain(key);
  expect(seen).not.toContain(message);
  expect(await page.context().storageState({ indexedDB: true })).toEqual({
    cookies: [],
    origins: [],
  });
  expect(await page.evaluate(() => sessionStorage.length)).toBe(0);

  await page.reload();
  await expect(workbench.key).not.toHaveValue(key);
  await expect(workbench.message).not.toHaveValue(message);
});

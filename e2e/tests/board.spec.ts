import { AxeBuilder } from "@axe-core/playwright";

import { Workbench } from "../support/workbench";
import { serve, simulate } from "../support/speckbox";
import { expect, test } from "../support/test";

test("a reset runs the self-test, and the board works after it", async ({ workbench, page }) => {
  await workbench.board.click();
  await workbench.button("Reset the board").click();
  await expect(page.getByRole("dialog")).toContainText("self-test passed");
  await page.keyboard.press("Escape");
  await workbench.message.fill("abc");
  expect(await workbench.currentResult()).toHaveLength(6);
});

test("a cipher's first use shows the build, then the result", async ({ page, own }, info) => {
  const server = await own(serve({ env: { SPECKBOX_CACHE: info.outputPath("cache") } }));
  const workbench = new Workbench(page);
  await page.goto(server.url);
  await workbench.currentResult();

  await workbench.choose("Cipher", "SPECK32/64");
  await expect(workbench.resultPanel).toContainText(/Building .*speck32-64/);
  expect(await workbench.currentResult()).toMatch(/^[0-9a-f]+$/);
  await expect(workbench.resultPanel).not.toContainText("Building");
});

test("the page outlasts an unplugged board", async ({ page, own }) => {
  const board = await own(simulate());
  const server = await own(serve({ device: `socket://127.0.0.1:${board.port}` }));
  const workbench = new Workbench(page);
  await page.goto(server.url);
  await workbench.currentResult();

  await board.stop();
  await workbench.key.fill("00");
  await expect(workbench.key).toHaveAttribute("aria-invalid", "true");
  await workbench.key.fill("00".repeat(16));
  await workbench.message.fill("abc");
  await expect(page.getByRole("alert")).toContainText("The board is away");
  await expect(workbench.key).not.toHaveAttribute("aria-invalid");
  await expect(workbench.result).toHaveAttribute("aria-busy", "true");

  await own(simulate(board.port));
  expect(await workbench.currentResult()).toHaveLength(6);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("a cipher's build starts when it is chosen, with nothing to send", async ({
  workbench,
  page,
}) => {
  await workbench.turnTo("Decrypt");
  const preparing = page.waitForResponse("**/device/prepare");
  await workbench.choose("Cipher", "SPECK48/96");
  const response = await preparing;
  expect([response.status(), response.request().postDataJSON()]).toEqual([
    204,
    { cipher: "speck48-96" },
  ]);
});

test("each of two boards shows its state, and a verdict ends with its cause", async ({
  page,
  own,
}) => {
  const [first, second] = [await own(simulate()), await own(simulate())];
  const devices = [first, second].map(({ port }) => `socket://127.0.0.1:${port}`);
  const server = await own(serve({ device: devices }));
  const workbench = new Workbench(page);
  const board = (number: number) => page.getByRole("group", { name: `Board ${number}` });
  await page.goto(server.url);
  await workbench.board.click();
  for (const number of [1, 2]) await expect(board(number)).toContainText("ready");
  await workbench.button("Reset the boards").click();
  await expect(page.getByRole("dialog")).toContainText("self-test passed");

  await first.stop();
  await expect(board(1)).toContainText("away");
  await expect(board(1)).toContainText(String(first.port));
  await expect(board(2)).toContainText("ready");
  await expect(page.getByRole("dialog")).not.toContainText("self-test passed");
  expect((await new AxeBuilder({ page }).include(".board-details").analyze()).violations).toEqual(
    [],
  );

  await page.keyboard.press("Escape");
  await workbench.message.fill("abc");
  expect(await workbench.currentResult()).toHaveLength(6);
  await expect(workbench.board).toHaveAccessibleName(/ready/);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("the page outlasts a restarted server", async ({ page, own }) => {
  const server = await own(serve());
  const workbench = new Workbench(page);
  await page.goto(server.url);
  await workbench.currentResult();

  await server.stop();
  await workbench.message.fill("abc");
  await expect(page.getByRole("alert")).toContainText("The server is not answering");
  await expect(workbench.board).toHaveAccessibleName(/Server away/);

  await own(serve({ port: server.port }));
  expect(await workbench.currentResult()).toHaveLength(6);
  await expect(page.getByRole("alert")).toBeHidden();
});

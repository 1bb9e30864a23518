import { Bench } from "../support/bench";
import { serve, simulate } from "../support/speckbox";
import { expect, test } from "../support/test";

test("a reset runs the self-test, and the board works after it", async ({ bench, page }) => {
  await bench.board.click();
  await bench.button("Reset the board").click();
  await expect(page.getByRole("dialog")).toContainText("self-test passed");
  await page.keyboard.press("Escape");
  await bench.message.fill("abc");
  expect(await bench.currentResult()).toHaveLength(6);
});

test("a cipher's first use shows the build, then the result", async ({ page, own }, info) => {
  const server = await own(serve({ env: { SPECKBOX_CACHE: info.outputPath("cache") } }));
  const bench = new Bench(page);
  await page.goto(server.url);
  await bench.currentResult();

  await bench.choose("Cipher", "SPECK32/64");
  await expect(bench.resultPanel).toContainText(/Building .*speck32-64/);
  expect(await bench.currentResult()).toMatch(/^[0-9a-f]+$/);
  await expect(bench.resultPanel).not.toContainText("Building");
});

test("the page outlasts an unplugged board", async ({ page, own }) => {
  const board = await own(simulate());
  const server = await own(serve({ device: `socket://127.0.0.1:${board.port}` }));
  const bench = new Bench(page);
  await page.goto(server.url);
  await bench.currentResult();

  await board.stop();
  await bench.key.fill("00");
  await expect(bench.key).toHaveAttribute("aria-invalid", "true");
  await bench.key.fill("00".repeat(16));
  await bench.message.fill("abc");
  await expect(page.getByRole("alert")).toContainText("The board is away");
  await expect(bench.key).not.toHaveAttribute("aria-invalid");
  await expect(bench.result).toHaveAttribute("aria-busy", "true");

  await own(simulate(board.port));
  expect(await bench.currentResult()).toHaveLength(6);
  await expect(page.getByRole("alert")).toBeHidden();
});

test("the page outlasts a restarted server", async ({ page, own }) => {
  const server = await own(serve());
  const bench = new Bench(page);
  await page.goto(server.url);
  await bench.currentResult();

  await server.stop();
  await bench.message.fill("abc");
  await expect(page.getByRole("alert")).toContainText("The server is not answering");
  await expect(bench.board).toHaveAccessibleName(/Server away/);

  await own(serve({ port: server.port }));
  expect(await bench.currentResult()).toHaveLength(6);
  await expect(page.getByRole("alert")).toBeHidden();
});

import path from "node:path";

import { expect, test } from "../support/test";

const PICTURE = path.join(import.meta.dirname, "../../docs/images/page.png");
const QUATRAIN = `Shall I compare thee to a summer's day?
Thou art more lovely and more temperate.
Rough winds do shake the darling buds of May,
And summer's lease hath all too short a date.`;

test.use({ viewport: { width: 1400, height: 760 }, deviceScaleFactor: 1.5 });

test("the README's picture", async ({ page, workbench }) => {
  await workbench.loadPreset("De Meyer and Ross");
  await workbench.currentResult();
  await workbench.message.fill(QUATRAIN);
  expect(await workbench.currentResult()).toMatch(/^8b85d9bf32f1/);
  await expect(workbench.board).toContainText("ready");
  await page.getByRole("heading", { name: "Speckbox" }).click();
  await page.screenshot({ path: PICTURE, animations: "disabled" });
});

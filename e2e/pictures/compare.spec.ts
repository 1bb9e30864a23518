import path from "node:path";

import { CompareView } from "../support/compare";
import { expect, test } from "../support/test";

const PICTURE = path.join(import.meta.dirname, "../../docs/images/compare.png");

test.use({ viewport: { width: 1400, height: 900 }, deviceScaleFactor: 1.5 });

test("the Compare view's picture", async ({ page, workbench }) => {
  await expect(workbench.board).toContainText("ready");
  await page.getByRole("link", { name: "Compare" }).click();
  await expect(new CompareView(page).answer).toContainText("Mbit/s");
  await page.screenshot({ path: PICTURE, animations: "disabled" });
});

import { expect, test } from "../support/test";

test("a cipher is found by typing, and explained in its own terms", async ({ workbench, page }) => {
  await workbench.select("Cipher").click();
  await page.getByRole("searchbox", { name: "Find a cipher" }).pressSequentially("study");
  await expect(page.getByRole("option")).toHaveText([/^Phelix/]);
  await page.keyboard.press("Enter");
  await expect(workbench.select("Cipher")).toHaveText("Phelix");
  await expect(page.getByText("32 or 16 bytes, as")).toBeVisible();
  await page.getByRole("button", { name: /^See inside/ }).click();
  await expect(page.getByRole("region", { name: "Rounds" })).toContainText("no rounds are shown");

  // FIPS 197, appendix C.1.
  await workbench.choose("Cipher", "AES-128");
  await workbench.key.fill("000102030405060708090a0b0c0d0e0f");
  await workbench.iv.fill("00112233445566778899aabbccddeeff");
  await expect(page.getByRole("row", { name: /^1 d6aa74fd/ })).toContainText("89d810e8855ace68");
});

test("a failed build leaves the other ciphers to be chosen", async ({ workbench, page }) => {
  await page.route("**/encrypt", (route) =>
    route.request().postData()?.includes("trivium")
      ? route.fulfill({
          status: 503,
          contentType: "application/problem+json",
          json: { status: 503, code: "build_failed", field: null, detail: "The compiler failed." },
        })
      : route.continue(),
  );
  await workbench.choose("Cipher", "Trivium");
  await expect(workbench.resultPanel).toContainText("you can choose another cipher");
  await workbench.choose("Cipher", "SPECK128/128");
  expect(await workbench.currentResult()).toMatch(/^[0-9a-f]+$/);
  await expect(workbench.resultPanel).not.toContainText("could not be built");
});

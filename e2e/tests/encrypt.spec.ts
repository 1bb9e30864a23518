import { expect, test } from "../support/test";

// The start of the sonnet that De Meyer and Ross encrypted on their FPGA.
const PLAINTEXT = "Shall I compare";
const CIPHERTEXT = "8b85d9bf32f18a3a433a67d8c491de";

test("it works as it opens, and says that a simulator answered", async ({ workbench }) => {
  await expect(workbench.key).toHaveValue(/^[0-9a-f]{32}$/);
  await expect(workbench.iv).toHaveValue(/^[0-9a-f]{32}$/);
  expect(await workbench.currentResult()).toHaveLength(
    2 * (await workbench.message.inputValue()).length,
  );
  await expect(workbench.resultPanel).toContainText("Simulator");
  await expect(workbench.board).toHaveAccessibleName(/Simulator.* ready/);
});

test("typing under the preset gives the paper's ciphertext, and back", async ({ workbench }) => {
  await workbench.loadPreset("De Meyer and Ross");
  await workbench.message.clear();
  await workbench.message.pressSequentially(PLAINTEXT);
  expect(await workbench.currentResult()).toBe(CIPHERTEXT);

  await workbench.turnTo("Decrypt");
  await workbench.message.fill(CIPHERTEXT);
  expect(await workbench.currentResult()).toBe(PLAINTEXT);
});

test("each edit gets a fresh IV, until it is pinned, with a warning", async ({ workbench }) => {
  const first = await workbench.iv.inputValue();
  await workbench.message.fill("one");
  await expect(workbench.iv).not.toHaveValue(first);
  await expect(workbench.iv).not.toHaveAccessibleDescription(/reuses/);

  await workbench.button("Pin the IV").click();
  await expect(workbench.iv).toHaveAccessibleDescription(/reuses this IV/);
  const short = await workbench.currentResult();
  await workbench.message.fill("one more");
  expect(await workbench.currentResult()).toMatch(new RegExp(`^${short}[0-9a-f]{10}$`));
});

test("the random buttons draw another key and another IV", async ({ workbench }) => {
  await workbench.button("Pin the IV").click();
  const results = new Set([await workbench.currentResult()]);
  for (const name of ["Random key", "Random IV"]) {
    await workbench.button(name).click();
    results.add(await workbench.currentResult());
  }
  expect(results.size).toBe(3);
});

test("a result moves to the input as bytes, CR LF included", async ({ workbench }) => {
  await workbench.radio("Read the message as", "Hex").click();
  await workbench.message.fill("61 0d 0a 62");
  const ciphertext = await workbench.currentResult();

  await workbench.button("Move to input").click();
  await expect(workbench.radio("Direction", "Decrypt")).toBeChecked();
  await expect(workbench.message).toHaveValue(ciphertext);
  expect(await workbench.currentResult()).toBe("a\r\nb");

  await workbench.button("Move to input").click();
  await expect(workbench.message).toHaveValue("610d0a62");
  expect(await workbench.currentResult()).toBe(ciphertext);
});

test("markup and wide characters come back as text; a wrong key gives hex", async ({
  workbench,
}) => {
  const text = " <img src=x> é 日本語 🙂\n";
  await workbench.message.fill(text);
  await workbench.currentResult();
  await workbench.button("Move to input").click();
  expect(await workbench.currentResult()).toBe(text);

  await workbench.button("Random key").click();
  expect(await workbench.currentResult()).toMatch(/^[0-9a-f]+$/);
  await expect(workbench.resultPanel).toContainText("not text");
});

test("copy takes the result as it is shown", async ({ workbench }) => {
  const bytes = Buffer.from(await workbench.currentResult(), "hex");
  await workbench.radio("Show the result as", "Base64").click();
  expect(await workbench.copy()).toBe(bytes.toString("base64"));
});

test("an empty Decrypt form asks, and marks nothing", async ({ workbench, page }) => {
  await workbench.turnTo("Decrypt");
  for (const mode of ["CBC", "EAX"]) {
    await workbench.choose("Mode", mode);
    await expect(workbench.resultPanel).toContainText("Paste a ciphertext");
    await expect(page.locator("[aria-invalid=true], [role=alert]")).toHaveCount(0);
  }
});

test("an error shows under the field at fault, and goes when fixed", async ({ workbench }) => {
  await workbench.key.fill("00".repeat(11));
  await expect(workbench.key).toHaveAccessibleDescription(/needs 16 bytes, got 11/);
  await expect(workbench.result).toBeEmpty();
  await expect(workbench.button("Copy")).toBeDisabled();

  await workbench.key.fill("00".repeat(16));
  await workbench.radio("Read the message as", "Hex").click();
  await workbench.message.fill("32f");
  await expect(workbench.message).toHaveAccessibleDescription(/odd/i);
  await expect(workbench.key).not.toHaveAttribute("aria-invalid");

  await workbench.message.fill("032f");
  expect(await workbench.currentResult()).toHaveLength(4);
});

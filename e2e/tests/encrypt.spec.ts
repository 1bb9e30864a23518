import { expect, test } from "../support/test";

// The start of the sonnet that De Meyer and Ross encrypted on their FPGA.
const PLAINTEXT = "Shall I compare";
const CIPHERTEXT = "8b85d9bf32f18a3a433a67d8c491de";

test("it works as it opens, and says that a simulator answered", async ({ bench }) => {
  await expect(bench.key).toHaveValue(/^[0-9a-f]{32}$/);
  await expect(bench.iv).toHaveValue(/^[0-9a-f]{32}$/);
  expect(await bench.currentResult()).toHaveLength(2 * (await bench.message.inputValue()).length);
  await expect(bench.resultPanel).toContainText("Simulator");
  await expect(bench.board).toHaveAccessibleName(/Simulator.* ready/);
});

test("typing under the preset gives the paper's ciphertext, and back", async ({ bench }) => {
  await bench.loadPreset("De Meyer and Ross");
  await bench.message.clear();
  await bench.message.pressSequentially(PLAINTEXT);
  expect(await bench.currentResult()).toBe(CIPHERTEXT);

  await bench.turnTo("Decrypt");
  await bench.message.fill(CIPHERTEXT);
  expect(await bench.currentResult()).toBe(PLAINTEXT);
});

test("each edit gets a fresh IV, until it is pinned, with a warning", async ({ bench }) => {
  const first = await bench.iv.inputValue();
  await bench.message.fill("one");
  await expect(bench.iv).not.toHaveValue(first);
  await expect(bench.iv).not.toHaveAccessibleDescription(/reuses/);

  await bench.button("Pin the IV").click();
  await expect(bench.iv).toHaveAccessibleDescription(/reuses this IV/);
  const short = await bench.currentResult();
  await bench.message.fill("one more");
  expect(await bench.currentResult()).toMatch(new RegExp(`^${short}[0-9a-f]{10}$`));
});

test("the random buttons draw another key and another IV", async ({ bench }) => {
  await bench.button("Pin the IV").click();
  const results = new Set([await bench.currentResult()]);
  for (const name of ["Random key", "Random IV"]) {
    await bench.button(name).click();
    results.add(await bench.currentResult());
  }
  expect(results.size).toBe(3);
});

test("a result moves to the input as bytes, CR LF included", async ({ bench }) => {
  await bench.radio("Read the message as", "Hex").click();
  await bench.message.fill("61 0d 0a 62");
  const ciphertext = await bench.currentResult();

  await bench.button("Move to input").click();
  await expect(bench.radio("Direction", "Decrypt")).toBeChecked();
  await expect(bench.message).toHaveValue(ciphertext);
  expect(await bench.currentResult()).toBe("a\r\nb");

  await bench.button("Move to input").click();
  await expect(bench.message).toHaveValue("610d0a62");
  expect(await bench.currentResult()).toBe(ciphertext);
});

test("markup and wide characters come back as text; a wrong key gives hex", async ({ bench }) => {
  const text = " <img src=x> é 日本語 🙂\n";
  await bench.message.fill(text);
  await bench.currentResult();
  await bench.button("Move to input").click();
  expect(await bench.currentResult()).toBe(text);

  await bench.button("Random key").click();
  expect(await bench.currentResult()).toMatch(/^[0-9a-f]+$/);
  await expect(bench.resultPanel).toContainText("not text");
});

test("copy takes the result as it is shown", async ({ bench }) => {
  const bytes = Buffer.from(await bench.currentResult(), "hex");
  await bench.radio("Show the result as", "Base64").click();
  expect(await bench.copy()).toBe(bytes.toString("base64"));
});

test("an empty Decrypt form asks, and marks nothing", async ({ bench, page }) => {
  await bench.turnTo("Decrypt");
  for (const mode of ["CBC", "EAX"]) {
    await bench.choose("Mode", mode);
    await expect(bench.resultPanel).toContainText("Paste a ciphertext");
    await expect(page.locator("[aria-invalid=true], [role=alert]")).toHaveCount(0);
  }
});

test("an error shows under the field at fault, and goes when fixed", async ({ bench }) => {
  await bench.key.fill("00".repeat(11));
  await expect(bench.key).toHaveAccessibleDescription(/needs 16 bytes, got 11/);
  await expect(bench.result).toBeEmpty();
  await expect(bench.button("Copy")).toBeDisabled();

  await bench.key.fill("00".repeat(16));
  await bench.radio("Read the message as", "Hex").click();
  await bench.message.fill("32f");
  await expect(bench.message).toHaveAccessibleDescription(/odd/i);
  await expect(bench.key).not.toHaveAttribute("aria-invalid");

  await bench.message.fill("032f");
  expect(await bench.currentResult()).toHaveLength(4);
});

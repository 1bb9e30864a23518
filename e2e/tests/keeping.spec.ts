/** Nothing that the user does loses the key or IV of what they have encrypted. */

import { randomBytes } from "node:crypto";

import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";

import { Bench } from "../support/bench";
import { CompareView } from "../support/compare";
import { choose, download, pick } from "../support/files";
import { expect, test } from "../support/test";

/** Whether the browser would ask before it left the page. */
function warnsOnLeaving(page: Page): Promise<boolean> {
  return page.evaluate(
    () => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })),
  );
}

test("each copied message decrypts, in hex or base64, and the page says why", async ({ bench }) => {
  for (const [text, view] of [
    ["First message", "Hex"],
    ["Second message", "Hex"],
    ["Third", "Base64"],
  ] as const) {
    await bench.turnTo("Encrypt");
    await bench.message.fill(text);
    await bench.radio("Show the result as", view).click();
    const ciphertext = await bench.copy();
    await bench.turnTo("Decrypt");
    await bench.message.fill(ciphertext);
    expect(await bench.currentResult()).toBe(text);
    await expect(bench.origin).toContainText("its settings are filled in");
  }

  await bench.choose("Mode", "CTR");
  await expect(bench.origin).toContainText("under other settings");
  await bench.button("Use those").click();
  expect(await bench.currentResult()).toBe("Third");
  await bench.message.fill("AAAA");
  await expect(bench.origin).toContainText("The IV is an earlier result's");
  await bench.iv.fill("00".repeat(16));
  await expect(bench.origin).toBeHidden();
});

test("a result that is selected and copied by hand is kept too", async ({ bench, page }) => {
  const [text, ciphertext] = [await bench.message.inputValue(), await bench.currentResult()];
  await bench.result.selectText();
  await page.keyboard.press("ControlOrMeta+C");
  await bench.button("Random key").click();
  await bench.turnTo("Decrypt");
  await bench.message.press("ControlOrMeta+V");
  await expect(bench.message).toHaveValue(ciphertext);
  expect(await bench.currentResult()).toBe(text);
});

test("Ascon's result and tag outlast a look at Decrypt, and come back from the list", async ({
  bench,
  page,
}) => {
  await bench.choose("Cipher", "Ascon-AEAD128");
  const ciphertext = await bench.copy();
  const tag = page.getByRole("status", { name: "Tag" });
  const shown = async () => [
    await bench.currentResult(),
    await bench.iv.inputValue(),
    await tag.textContent(),
  ];
  const copied = await shown();
  expect(copied[0]).toBe(ciphertext);

  await bench.turnTo("Decrypt");
  await bench.turnTo("Encrypt");
  expect(await shown()).toEqual(copied);

  await bench.loadPreset("De Meyer and Ross");
  await bench.message.fill("Something else");
  await bench.kept.click();
  expect(await shown()).toEqual(copied);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await bench.button("Undo").click();
  await expect(bench.message).toHaveValue("Something else");
});

test("the list stays short, and drops nothing", async ({ bench }) => {
  for (const text of "abcdef") {
    await bench.message.fill(`Message ${text}`);
    await bench.copy();
  }
  await expect(bench.kept).toHaveCount(4);
  await bench.button("Show all 6").click();
  await bench.kept.last().click();
  await expect(bench.message).toHaveValue("Message a");
});

for (const mode of ["OFB", "CBC", "EAX"]) {
  test(`a file in ${mode} comes back, twice over, and Pin pins its IV`, async ({ bench, page }) => {
    await bench.choose("Mode", mode);
    for (const name of ["first.bin", "second.bin"]) {
      const bytes = randomBytes(3001);
      await bench.turnTo("Encrypt");
      await choose(page, name, bytes);
      await bench.button("Encrypt file").click();
      const encrypted = await download(page);
      const iv = await bench.iv.inputValue();

      await bench.turnTo("Decrypt");
      await choose(page, encrypted.name, encrypted.bytes);
      await expect(bench.iv).toHaveValue(iv);
      await bench.button("Decrypt file").click();
      expect(await download(page)).toEqual({ name, bytes });
    }

    const iv = await bench.iv.inputValue();
    await bench.turnTo("Encrypt");
    await bench.button("Pin the IV").click();
    await expect(bench.iv).toHaveValue(iv);
    await expect(bench.button("Download")).toBeVisible();

    await bench.button("Pin the IV").click();
    await bench.turnTo("Decrypt");
    await choose(page, "theirs.enc", randomBytes(3008));
    await expect(bench.iv).toBeEmpty();
    await expect(bench.button("Decrypt file")).toBeDisabled();
  });
}

test("the key and mode come back from another cipher, a preset or Compare", async ({
  bench,
  page,
}) => {
  await bench.choose("Mode", "EAX");
  const key = await bench.key.inputValue();
  const compare = new CompareView(page);
  async function tryCipher() {
    await page.getByRole("link", { name: "Compare" }).click();
    await compare.name.fill("SPECK-48/96 ctr");
    await compare.points(/^Area against/).click();
    await bench.button("Try this cipher").click();
  }

  for (const leave of [
    () => bench.choose("Cipher", "SPECK48/96"),
    () => bench.loadPreset("De Meyer and Ross"),
    tryCipher,
  ]) {
    for (const comeBack of [
      () => bench.choose("Cipher", "SPECK128/128"),
      () => bench.button("Undo").click(),
    ]) {
      await leave();
      await expect(bench.news).toContainText("replaced the key");
      await comeBack();
      await expect(bench.key).toHaveValue(key);
      await expect(bench.select("Mode")).toHaveText("EAX");
    }
  }
});

test("a double click on Random key is undone in two steps", async ({ bench }) => {
  await bench.key.fill("00".repeat(16));
  await bench.button("Random key").dblclick();
  await expect(bench.news).toHaveText("Random bytes replaced the key.");
  await bench.button("Undo").click();
  await bench.button("Undo").click();
  await expect(bench.key).toHaveValue("00".repeat(16));
});

test("a typed IV follows the switch, either way", async ({ bench }) => {
  for (const [iv, away, back] of [
    ["11", "Decrypt", "Encrypt"],
    ["22", "Encrypt", "Decrypt"],
  ] as const) {
    await bench.turnTo(back);
    await bench.iv.fill(iv.repeat(16));
    for (const direction of [away, back]) {
      await bench.turnTo(direction);
      await expect(bench.iv).toHaveValue(iv.repeat(16));
    }
  }
});

test("a file sealed under the drawn key asks for it to be kept, and warns until it is", async ({
  bench,
  page,
}) => {
  expect(await warnsOnLeaving(page)).toBe(false);
  const key = await bench.key.inputValue();
  await bench.envelope.press("Space");
  await choose(page, "will.txt", Buffer.from("All to Ada"));
  await bench.button("Seal file").click();
  const sealed = await download(page);
  await expect(bench.reminder).toContainText("Keep the key");

  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asking).dismiss();

  const keyFile = await download(page, "Save key");
  expect(keyFile.bytes.toString()).toBe(`${key}\n`);
  expect(await bench.copy("Copy key")).toBe(key);
  await expect(bench.reminder).not.toContainText("Keep the key");
  expect(await warnsOnLeaving(page)).toBe(false);

  await page.reload();
  await choose(page, sealed.name, sealed.bytes);
  await pick(bench.button("Load a key file"), keyFile.name, keyFile.bytes);
  await expect(bench.key).toHaveValue(key);
  await bench.button("Open file").click();
  expect((await download(page)).bytes.toString()).toBe("All to Ada");
});

test("under a typed key, it is the drawn IV that must be kept", async ({ bench, page }) => {
  await bench.key.fill("00".repeat(16));
  await bench.copy();
  await expect(bench.reminder).toContainText("Keep the IV,");
  expect(await warnsOnLeaving(page)).toBe(true);
  await bench.iv.selectText();
  await page.keyboard.press("ControlOrMeta+C");
  await expect(bench.reminder).not.toContainText("Keep");
  expect(await warnsOnLeaving(page)).toBe(false);
});

test("the footer's REST link leaves the work where it is", async ({ bench, page }) => {
  await bench.message.fill("My work");
  const opening = page.waitForEvent("popup");
  await page.getByRole("link", { name: "REST API" }).click();
  await expect(await opening).toHaveURL(/\/docs$/);
  await expect(bench.message).toHaveValue("My work");
});

test("a link shares the settings, and no secret or message", async ({ bench, context }) => {
  await bench.loadPreset("De Meyer and Ross");
  await bench.choose("Mode", "CTR");
  await bench.message.fill("AttackAtDawn");
  const link = await bench.copy("Copy link");
  expect(new URL(link).hash).toBe(
    "#workbench?direction=encrypt&cipher=speck48-96&mode=ctr&padding=none" +
      "&byte_order=big-k0-first&counter=big&secret=key&envelope=off",
  );

  const page = await context.newPage();
  const theirs = new Bench(page);
  await page.goto(link);
  await expect(theirs.select("Cipher")).toHaveText("SPECK48/96");
  await expect(theirs.select("Mode")).toHaveText("CTR");
  await expect(theirs.key).not.toHaveValue(await bench.key.inputValue());
  await expect(theirs.news).toBeEmpty();

  await page.goto(link.replace("speck48-96", "rot13"));
  await expect(page.getByRole("alert")).toContainText("Its cipher is not on offer");
});

test("after a seeded walk, the board decrypts all that was copied or downloaded", async ({
  bench,
  page,
}) => {
  let seed = 12;
  function any<Item>(items: Item[]): Item {
    seed = (seed * 48271) % 0x7fffffff;
    return items[seed % items.length] as Item;
  }
  const press = async (target: Locator) => {
    if (await target.isVisible()) await target.click();
  };
  const detours = [
    () => bench.choose("Cipher", any(["SPECK128/128", "Ascon-AEAD128"])),
    async () =>
      (await bench.select("Mode").isVisible()) && bench.choose("Mode", any(["OFB", "CBC", "CTR"])),
    () => bench.loadPreset(any(["De Meyer and Ross", "RustCrypto"])),
    () => bench.envelope.press("Space"),
    ...["Random key", "Random IV", "Pin the IV", "Undo"].map(
      (name) => () => press(bench.button(name)),
    ),
    () => press(bench.kept.last()),
  ];

  const out: { text: string; output: string | Buffer }[] = [];
  for (let round = 0; round < 8; round++) {
    for (let count = 0; count < 3; count++) await any(detours)();
    const text = `Message number ${round}`;
    if (round % 3 === 2) {
      await choose(page, `${round}.txt`, Buffer.from(text));
      await page.getByRole("button", { name: /^(Encrypt|Seal) file$/ }).click();
      out.push({ text, output: (await download(page)).bytes });
    } else {
      await press(bench.button("Close the file"));
      await bench.message.fill(text);
      out.push({ text, output: await bench.copy() });
    }
  }

  await bench.turnTo("Decrypt");
  for (const { text, output } of out) {
    if (typeof output === "string") {
      await press(bench.button("Close the file"));
      await bench.message.fill(output);
      expect(await bench.currentResult()).toBe(text);
    } else {
      await choose(page, text, output);
      await page.getByRole("button", { name: /^(Decrypt|Open) file$/ }).click();
      expect((await download(page)).bytes.toString()).toBe(text);
    }
  }
});

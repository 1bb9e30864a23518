/** Nothing that the user does loses the key or IV of what they have encrypted. */

import { randomBytes } from "node:crypto";

import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "@playwright/test";

import { Workbench } from "../support/workbench";
import { CompareView } from "../support/compare";
import { choose, download, pick } from "../support/files";
import { expect, test } from "../support/test";

/** Whether the browser would ask before it left the page. */
function warnsOnLeaving(page: Page): Promise<boolean> {
  return page.evaluate(
    () => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })),
  );
}

test("each copied message decrypts, in hex or base64, and the page says why", async ({
  workbench,
}) => {
  for (const [text, view] of [
    ["First message", "Hex"],
    ["Second message", "Hex"],
    ["Third", "Base64"],
  ] as const) {
    await workbench.turnTo("Encrypt");
    await workbench.message.fill(text);
    await workbench.radio("Show the result as", view).click();
    const ciphertext = await workbench.copy();
    await workbench.turnTo("Decrypt");
    await workbench.message.fill(ciphertext);
    expect(await workbench.currentResult()).toBe(text);
    await expect(workbench.origin).toContainText("its settings are filled in");
  }

  await workbench.choose("Mode", "CTR");
  await expect(workbench.origin).toContainText("under other settings");
  await workbench.button("Use those").click();
  expect(await workbench.currentResult()).toBe("Third");
  await workbench.message.fill("AAAA");
  await expect(workbench.origin).toContainText("The IV is an earlier result's");
  await workbench.iv.fill("00".repeat(16));
  await expect(workbench.origin).toBeHidden();
});

test("a result that is selected and copied by hand is kept too", async ({ workbench, page }) => {
  const [text, ciphertext] = [
    await workbench.message.inputValue(),
    await workbench.currentResult(),
  ];
  await workbench.result.selectText();
  await page.keyboard.press("ControlOrMeta+C");
  await workbench.button("Random key").click();
  await workbench.turnTo("Decrypt");
  await workbench.message.press("ControlOrMeta+V");
  await expect(workbench.message).toHaveValue(ciphertext);
  expect(await workbench.currentResult()).toBe(text);
});

test("Ascon's result and tag outlast a look at Decrypt, and come back from the list", async ({
  workbench,
  page,
}) => {
  await workbench.choose("Cipher", "Ascon-AEAD128");
  const ciphertext = await workbench.copy();
  const tag = page.getByRole("status", { name: "Tag" });
  const shown = async () => [
    await workbench.currentResult(),
    await workbench.iv.inputValue(),
    await tag.textContent(),
  ];
  const copied = await shown();
  expect(copied[0]).toBe(ciphertext);

  await workbench.turnTo("Decrypt");
  await workbench.turnTo("Encrypt");
  expect(await shown()).toEqual(copied);

  await workbench.loadPreset("De Meyer and Ross");
  await workbench.message.fill("Something else");
  await workbench.kept.click();
  expect(await shown()).toEqual(copied);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await workbench.button("Undo").click();
  await expect(workbench.message).toHaveValue("Something else");
});

test("the list stays short, and drops nothing", async ({ workbench }) => {
  for (const text of "abcdef") {
    await workbench.message.fill(`Message ${text}`);
    await workbench.copy();
  }
  await expect(workbench.kept).toHaveCount(4);
  await workbench.button("Show all 6").click();
  await workbench.kept.last().click();
  await expect(workbench.message).toHaveValue("Message a");
});

for (const mode of ["OFB", "CBC", "EAX"]) {
  test(`a file in ${mode} comes back, twice over, and Pin pins its IV`, async ({
    workbench,
    page,
  }) => {
    await workbench.choose("Mode", mode);
    for (const name of ["first.bin", "second.bin"]) {
      const bytes = randomBytes(3001);
      await workbench.turnTo("Encrypt");
      await choose(page, name, bytes);
      await workbench.button("Encrypt file").click();
      const encrypted = await download(page);
      const iv = await workbench.iv.inputValue();

      await workbench.turnTo("Decrypt");
      await choose(page, encrypted.name, encrypted.bytes);
      await expect(workbench.iv).toHaveValue(iv);
      await workbench.button("Decrypt file").click();
      expect(await download(page)).toEqual({ name, bytes });
    }

    const iv = await workbench.iv.inputValue();
    await workbench.turnTo("Encrypt");
    await workbench.button("Pin the IV").click();
    await expect(workbench.iv).toHaveValue(iv);
    await expect(workbench.button("Download")).toBeVisible();

    await workbench.button("Pin the IV").click();
    await workbench.turnTo("Decrypt");
    await choose(page, "theirs.enc", randomBytes(3008));
    await expect(workbench.iv).toBeEmpty();
    await expect(workbench.button("Decrypt file")).toBeDisabled();
  });
}

test("the key and mode come back from another cipher, a preset or Compare", async ({
  workbench,
  page,
}) => {
  await workbench.choose("Mode", "EAX");
  const key = await workbench.key.inputValue();
  const compare = new CompareView(page);
  async function tryCipher() {
    await page.getByRole("link", { name: "Compare" }).click();
    await compare.name.fill("SPECK-48/96 ctr");
    await compare.points(/^Area against/).click();
    await workbench.button("Try this cipher").click();
  }

  for (const leave of [
    () => workbench.choose("Cipher", "SPECK48/96"),
    () => workbench.loadPreset("De Meyer and Ross"),
    tryCipher,
  ]) {
    for (const comeBack of [
      () => workbench.choose("Cipher", "SPECK128/128"),
      () => workbench.button("Undo").click(),
    ]) {
      await leave();
      await expect(workbench.news).toContainText("replaced the key");
      await comeBack();
      await expect(workbench.key).toHaveValue(key);
      await expect(workbench.select("Mode")).toHaveText("EAX");
    }
  }
});

test("a double click on Random key is undone in two steps", async ({ workbench }) => {
  await workbench.key.fill("00".repeat(16));
  await workbench.button("Random key").dblclick();
  await expect(workbench.news).toHaveText("Random bytes replaced the key.");
  await workbench.button("Undo").click();
  await workbench.button("Undo").click();
  await expect(workbench.key).toHaveValue("00".repeat(16));
});

test("a typed IV follows the switch, either way", async ({ workbench }) => {
  for (const [iv, away, back] of [
    ["11", "Decrypt", "Encrypt"],
    ["22", "Encrypt", "Decrypt"],
  ] as const) {
    await workbench.turnTo(back);
    await workbench.iv.fill(iv.repeat(16));
    for (const direction of [away, back]) {
      await workbench.turnTo(direction);
      await expect(workbench.iv).toHaveValue(iv.repeat(16));
    }
  }
});

test("a file sealed under the drawn key asks for it to be kept, and warns until it is", async ({
  workbench,
  page,
}) => {
  expect(await warnsOnLeaving(page)).toBe(false);
  const key = await workbench.key.inputValue();
  await workbench.envelope.press("Space");
  await choose(page, "will.txt", Buffer.from("All to Ada"));
  await workbench.button("Seal file").click();
  const sealed = await download(page);
  await expect(workbench.reminder).toContainText("Keep the key");

  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asking).dismiss();

  const keyFile = await download(page, "Save key");
  expect(keyFile.bytes.toString()).toBe(`${key}\n`);
  expect(await workbench.copy("Copy key")).toBe(key);
  await expect(workbench.reminder).not.toContainText("Keep the key");
  expect(await warnsOnLeaving(page)).toBe(false);

  await page.reload();
  await choose(page, sealed.name, sealed.bytes);
  await pick(workbench.button("Load a key file"), keyFile.name, keyFile.bytes);
  await expect(workbench.key).toHaveValue(key);
  await workbench.button("Open file").click();
  expect((await download(page)).bytes.toString()).toBe("All to Ada");
});

test("under a typed key, it is the drawn IV that must be kept", async ({ workbench, page }) => {
  await workbench.key.fill("00".repeat(16));
  await workbench.copy();
  await expect(workbench.reminder).toContainText("Keep the IV,");
  expect(await warnsOnLeaving(page)).toBe(true);
  await workbench.iv.selectText();
  await page.keyboard.press("ControlOrMeta+C");
  await expect(workbench.reminder).not.toContainText("Keep");
  expect(await warnsOnLeaving(page)).toBe(false);
});

test("the footer's REST link leaves the work where it is", async ({ workbench, page }) => {
  await workbench.message.fill("My work");
  const opening = page.waitForEvent("popup");
  await page.getByRole("link", { name: "REST API" }).click();
  await expect(await opening).toHaveURL(/\/docs$/);
  await expect(workbench.message).toHaveValue("My work");
});

test("a link shares the settings, and no secret or message", async ({ workbench, context }) => {
  await workbench.loadPreset("De Meyer and Ross");
  await workbench.choose("Mode", "CTR");
  await workbench.message.fill("AttackAtDawn");
  const link = await workbench.copy("Copy link");
  expect(new URL(link).hash).toBe(
    "#workbench?direction=encrypt&cipher=speck48-96&mode=ctr&padding=none" +
      "&byte_order=big-k0-first&counter=big&secret=key&envelope=off",
  );

  const page = await context.newPage();
  const theirs = new Workbench(page);
  await page.goto(link);
  await expect(theirs.select("Cipher")).toHaveText("SPECK48/96");
  await expect(theirs.select("Mode")).toHaveText("CTR");
  await expect(theirs.key).not.toHaveValue(await workbench.key.inputValue());
  await expect(theirs.news).toBeEmpty();

  await page.goto(link.replace("speck48-96", "rot13"));
  await expect(page.getByRole("alert")).toContainText("Its cipher is not on offer");
});

test("after a seeded walk, the board decrypts all that was copied or downloaded", async ({
  workbench,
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
    () => workbench.choose("Cipher", any(["SPECK128/128", "Ascon-AEAD128"])),
    async () =>
      (await workbench.select("Mode").isVisible()) &&
      workbench.choose("Mode", any(["OFB", "CBC", "CTR"])),
    () => workbench.loadPreset(any(["De Meyer and Ross", "RustCrypto"])),
    () => workbench.envelope.press("Space"),
    ...["Random key", "Random IV", "Pin the IV", "Undo"].map(
      (name) => () => press(workbench.button(name)),
    ),
    () => press(workbench.kept.last()),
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
      await press(workbench.button("Close the file"));
      await workbench.message.fill(text);
      out.push({ text, output: await workbench.copy() });
    }
  }

  await workbench.turnTo("Decrypt");
  for (const { text, output } of out) {
    if (typeof output === "string") {
      await press(workbench.button("Close the file"));
      await workbench.message.fill(output);
      expect(await workbench.currentResult()).toBe(text);
    } else {
      await choose(page, text, output);
      await page.getByRole("button", { name: /^(Decrypt|Open) file$/ }).click();
      expect((await download(page)).bytes.toString()).toBe(text);
    }
  }
});

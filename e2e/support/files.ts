import { readFile } from "node:fs/promises";

import { expect, type Locator, type Page } from "@playwright/test";

/** More work than any test waits for. */
export const LONG = Buffer.alloc(20_000_000);

export const filePanel = (page: Page) => page.getByRole("region", { name: "File" });

/** Presses a button that opens the file dialog, by keyboard, and picks a file in it. */
export async function pick(button: Locator, name: string, buffer: Buffer): Promise<void> {
  const opening = button.page().waitForEvent("filechooser");
  await button.press("Enter");
  await (await opening).setFiles({ name, buffer, mimeType: "application/octet-stream" });
}

/** Makes a file the workbench's message. */
export async function choose(page: Page, name: string, buffer: Buffer): Promise<void> {
  await pick(page.getByRole("button", { name: "Choose a file" }), name, buffer);
  await expect(filePanel(page)).toContainText(`from ${name}`);
}

/** Presses a button that saves a file, once it is there. */
export async function download(page: Page, button = "Download") {
  const target = page.getByRole("button", { name: button, exact: true });
  await expect(target).toBeVisible();
  const saving = page.waitForEvent("download");
  await target.click();
  const saved = await saving;
  return { name: saved.suggestedFilename(), bytes: await readFile(await saved.path()) };
}

/** Drags text files, given by name, onto the page's heading, which is no field. */
export async function drop(page: Page, files: Record<string, string>): Promise<void> {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  for (const type of ["dragenter", "drop"]) {
    await page.getByRole("heading", { level: 1 }).dispatchEvent(type, { dataTransfer });
  }
}

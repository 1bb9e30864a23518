import { expect, type Locator, type Page } from "@playwright/test";

/** The workbench, by the roles and names that a user of a screen reader would meet. */
export class Workbench {
  readonly message: Locator;
  readonly key: Locator;
  readonly passphrase: Locator;
  readonly envelope: Locator;
  readonly iv: Locator;
  readonly result: Locator;
  readonly resultPanel: Locator;
  readonly board: Locator;
  readonly news: Locator;
  readonly origin: Locator;
  readonly reminder: Locator;
  readonly kept: Locator;

  constructor(private readonly page: Page) {
    this.message = this.field("Message");
    this.key = this.field("Key");
    this.passphrase = this.field("Passphrase");
    this.envelope = page.getByRole("switch", { name: "Envelope" });
    this.iv = this.field("IV");
    this.result = page.getByRole("status", { name: "Result" });
    this.resultPanel = page.getByRole("region", { name: "Result" });
    this.board = page.getByRole("button", { name: /^Board:/ });
    this.news = page.getByLabel("What happened");
    this.origin = page.getByRole("status", { name: "Origin" });
    this.reminder = page.getByRole("group", { name: "To keep" });
    this.kept = page.getByRole("region", { name: "Kept" }).getByRole("listitem");
  }

  field(name: string): Locator {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  radio(group: string, name: string): Locator {
    return this.page.getByRole("radiogroup", { name: group }).getByRole("radio", { name });
  }

  /** A menu is named by its value, then its label. */
  select(label: string): Locator {
    return this.page.getByRole("button", { name: new RegExp(` ${label}$`) });
  }

  async choose(label: string, name: string): Promise<void> {
    await this.select(label).click();
    await this.page.getByRole("option", { name, exact: true }).click();
  }

  async turnTo(direction: "Encrypt" | "Decrypt"): Promise<void> {
    await this.radio("Direction", direction).click();
  }

  /** Presses a button that copies, once it can be pressed, and gives what it copied. */
  async copy(name = "Copy"): Promise<string> {
    const read = () => this.page.evaluate(() => navigator.clipboard.readText());
    await this.page.evaluate(() => navigator.clipboard.writeText(""));
    await this.button(name).click();
    await expect.poll(read).not.toBe("");
    return read();
  }

  async loadPreset(name: string): Promise<void> {
    await this.button("Presets").click();
    await this.page.getByRole("menuitem", { name }).click();
  }

  async unfold(): Promise<void> {
    await this.page.getByRole("button", { name: /^More/ }).click();
  }

  /** The result of the latest edit, once it has come. */
  async currentResult(): Promise<string> {
    await expect(this.result).toHaveAttribute("aria-busy", "false");
    return (await this.result.textContent()) ?? "";
  }
}

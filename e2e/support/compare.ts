import { readFileSync } from "node:fs";
import path from "node:path";

import type { Locator, Page } from "@playwright/test";

import { Workbench } from "./workbench";

export type Chip = "ice40" | "ecp5";

type Core = Record<Chip, { area: { luts: number }; speed: { mbit_s: number } | null }> & {
  id: string;
  label: string;
  kind: string;
  key_bits: number;
  asic: { toggles: { nets: number } };
};

const RESULTS = path.join(import.meta.dirname, "../../bench/speckbox_bench/results/results.json");
export const { cores: CORES } = JSON.parse(readFileSync(RESULTS, "utf8")) as { cores: Core[] };

/** The answer that the page must give, found by looking at every core. */
export function fastest(cores: Core[], chip: Chip, luts: number): Core {
  const rate = (core: Core) => core[chip].speed?.mbit_s ?? 0;
  return cores
    .filter((core) => core[chip].area.luts <= luts)
    .reduce((best, core) => (rate(core) > rate(best) ? core : best));
}

/** The Compare view, by roles and names. */
export class CompareView {
  readonly name: Locator;
  readonly budget: Locator;
  readonly answer: Locator;
  readonly rows: Locator;
  readonly dialog: Locator;

  constructor(private readonly page: Page) {
    this.name = page.getByRole("searchbox", { name: "Name" });
    this.budget = page.getByRole("textbox", { name: "Most LUTs" });
    this.answer = page.getByRole("status", { name: "Fastest core" });
    this.rows = page.getByRole("row").filter({ has: page.getByRole("rowheader") });
    this.dialog = page.getByRole("dialog");
  }

  points(chart: RegExp, name?: RegExp): Locator {
    return this.page.getByRole("group", { name: chart }).getByRole("button", { name });
  }

  choose(label: string, name: string): Promise<void> {
    return new Workbench(this.page).choose(label, name);
  }
}

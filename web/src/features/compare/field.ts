/** Questions about the measured cores. */

import type { BenchReport, ChipId, Core } from "@/api/types";
import { isFound } from "@/lib/search";

export interface Filter {
  words: string;
  family: string;
  kind: Core["kind"] | typeof ANY;
  keyBits: number;
}

export const ANY = "any";
export const NO_FILTER: Filter = { words: "", family: ANY, kind: ANY, keyBits: 0 };

export function filtered(cores: Core[], { words, family, kind, keyBits }: Filter): Core[] {
  return cores.filter(
    (core) =>
      isFound(words, core.label, core.id, core.cipher, core.architecture) &&
      [ANY, core.family].includes(family) &&
      [ANY, core.kind].includes(kind) &&
      core.key_bits >= keyBits,
  );
}

/** Mbit/s; zero for a core that does not fit. */
export function rate(core: Core, chip: ChipId): number {
  return core[chip].speed?.mbit_s ?? 0;
}

/** The cores that are faster than every smaller one, smallest first. */
export function paretoFront(cores: Core[], chip: ChipId): Core[] {
  const bySize = cores.toSorted(
    (a, b) => a[chip].area.luts - b[chip].area.luts || rate(b, chip) - rate(a, chip),
  );
  let best = 0;
  return bySize.filter((core) => {
    const isFaster = rate(core, chip) > best;
    best = Math.max(best, rate(core, chip));
    return isFaster;
  });
}

/** The fastest core in so many LUTs, those behind it, and the smallest that would be faster. */
export function fastestWithin(cores: Core[], chip: ChipId, luts: number) {
  const [best, ...others] = cores
    .filter((core) => rate(core, chip) && core[chip].area.luts <= luts)
    .sort((a, b) => rate(b, chip) - rate(a, chip) || a[chip].area.luts - b[chip].area.luts);
  return {
    best,
    others,
    next: paretoFront(cores, chip).find((core) => core[chip].area.luts > luts),
  };
}

/** In the catalog's order, which is also that of their colours. */
export function families({ cores }: BenchReport) {
  const names = new Map(cores.map(({ family, label }) => [family, label.slice(0, family.length)]));
  return [...names].map(([id, label], hue) => ({ id, label, hue }));
}

export function coreById(report: BenchReport, id: string): Core {
  const core = report.cores.find((each) => each.id === id);
  if (!core) throw new Error(`The results have no core ${id}.`);
  return core;
}

/** A count of LUTs as people type one: 5280, 5,280 or 5 280. */
export function readBudget(text: string): number | undefined {
  const isCount = /^(\d+|\d{1,3}([,\s]\d{3})+)$/.test(text.trim());
  return (isCount && Number(text.replace(/\D/g, ""))) || undefined;
}

/** How a core, or a paper's figure, is drawn in every chart. */

import type { BenchReport, ChipId, Core, Published } from "@/api/types";
import type { Key } from "@/ui/plot/Chart";
import type { Look } from "@/ui/plot/Glyph";
import type { OnPick } from "@/ui/plot/Marks";

import { families } from "./field";

/** What a mark stands for: a core of ours, or the published figure that it answers. */
export interface Subject {
  core: Core;
  published?: Published;
}

export interface ChartProps {
  report: BenchReport;
  width: number;
  onPick?: OnPick<Subject>;
}

export interface ChipChartProps extends ChartProps {
  chip: ChipId;
}

export const KINDS = {
  block: { text: "Block cipher", shape: "circle" },
  stream: { text: "Stream cipher", shape: "square" },
  authenticated: { text: "Authenticated", shape: "diamond" },
} as const satisfies Record<Core["kind"], Key>;

export function lookOf(report: BenchReport, core: Core): Look {
  const hue = families(report).find(({ id }) => id === core.family)?.hue;
  return { shape: KINDS[core.kind].shape, hue };
}

export function familyKeys(report: BenchReport, cores: Core[]): Key[] {
  return families(report).flatMap(({ id, label }) => {
    const core = cores.find(({ family }) => family === id);
    return core ? [{ text: label, ...lookOf(report, core) }] : [];
  });
}

/** Such as "Sugier, with XST on a Spartan-6". */
export function credit(report: BenchReport, source: Published["source"]): string {
  const paper = report.papers.find(({ id }) => id === source);
  return paper ? `${paper.authors}, with ${paper.tool} on a ${paper.chip}` : source;
}

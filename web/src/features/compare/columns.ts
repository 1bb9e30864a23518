/** The table's figures, and sorting by them. */

import type { ChipId, Core } from "@/api/types";

export interface Column {
  title: string;
  /** Undefined where the core does not fit. */
  read: (core: Core, chip: ChipId) => number | undefined;
  /** Whether its first press puts the largest on top. */
  isMoreBetter?: boolean;
}

export interface Order {
  /** None is the catalog's order. */
  column?: Column | "name";
  isDescending: boolean;
}

export const ON_CHIP: Column[] = [
  { title: "LUTs", read: (core, chip) => core[chip].area.luts },
  { title: "Flip-flops", read: (core, chip) => core[chip].area.flip_flops },
  { title: "MHz", read: (core, chip) => core[chip].speed?.mhz, isMoreBetter: true },
  { title: "Mbit/s", read: (core, chip) => core[chip].speed?.mbit_s, isMoreBetter: true },
  {
    title: "Mbit/s a LUT",
    read: (core, chip) => core[chip].speed?.mbit_s_per_lut,
    isMoreBetter: true,
  },
];
export const CYCLES: Column[] = [
  { title: "Set-up", read: (core) => core.cycles.setup },
  { title: "Latency", read: (core) => core.cycles.latency },
  { title: "Block", read: (core) => core.cycles.block },
  { title: "Bits", read: (core) => core.block_bits },
];
export const ELSEWHERE: Column[] = [
  { title: "Xilinx LUTs", read: (core) => core.xilinx.area.luts },
  { title: "Toggles a bit", read: (core) => core.xilinx.toggles.nets },
  { title: "ASIC GE", read: (core) => core.asic.gate_equivalents },
];

/** A core with no figure in the column comes last, either way. */
export function sorted(cores: Core[], chip: ChipId, { column, isDescending }: Order): Core[] {
  if (!column) return cores;
  const sign = isDescending ? -1 : 1;
  return cores.toSorted((a, b) => {
    if (column === "name") return sign * a.label.localeCompare(b.label, "en", { numeric: true });
    const [left, right] = [column.read(a, chip), column.read(b, chip)];
    if (left !== undefined && right !== undefined) return sign * (left - right);
    return Number(left === undefined) - Number(right === undefined);
  });
}

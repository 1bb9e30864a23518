import type { Core } from "@/api/types";

/** Which toggles are counted. */
export interface Counting {
  netlist: "xilinx" | "asic";
  withClock: boolean;
}

export const USUAL_COUNTING: Counting = { netlist: "xilinx", withClock: false };

export function toggles(core: Core, { netlist, withClock }: Counting): number {
  const { nets, clock } = core[netlist].toggles;
  return nets + (withClock ? clock : 0);
}

export function describeCounting({ netlist, withClock }: Counting): string {
  const cells = netlist === "xilinx" ? "Xilinx cells" : "ASIC gates";
  return `Toggles a bit, at ${cells}${withClock ? " and clock pins" : ""}`;
}

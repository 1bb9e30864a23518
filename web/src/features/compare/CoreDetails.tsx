import { Download, Play } from "lucide-react";

import { useCiphers } from "@/api/board";
import type { BenchReport, ChipId, Core, Published } from "@/api/types";
import { formatFigure } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Facts } from "@/ui/Facts";
import { Notice } from "@/ui/Notice";

import { credit, type Subject } from "./looks";
import { useVerilog } from "./queries";
import "./CoreDetails.css";

export interface Context {
  report: BenchReport;
  chip: ChipId;
  onTry: (core: Core) => void;
}

/** One core's figures on the chosen chip, and the ways to take it further. */
export function CoreDetails({ core, published, report, chip, onTry }: Subject & Context) {
  const verilog = useVerilog();
  const cipher = useCiphers().data?.find(({ id }) => id === core.cipher);
  const { area, speed, does_not_fit: misfit } = core[chip];
  const { setup, latency, block } = core.cycles;
  const memories = [area.lut_rams, area.shift_registers, area.block_rams];
  const facts = {
    Area: `${formatFigure(area.luts)} LUTs, ${formatFigure(area.flip_flops)} flip-flops`,
    Also: `${formatFigure(area.other_cells)} other cells; ${
      memories.some(Boolean)
        ? `${memories.join(", ")} LUT RAM, shift-register and block RAM cells`
        : "no RAM"
    }`,
    ...(speed && {
      Speed: `${formatFigure(speed.mbit_s)} Mbit/s at ${formatFigure(speed.mhz)} MHz`,
    }),
    Cycles: `${formatFigure(block)} for ${core.block_bits} bits; set-up ${formatFigure(setup)}, latency ${formatFigure(latency)}`,
    Key: `${core.key_bits} bits, ${core.keeps_key ? "kept in the core" : "given with each block"}`,
  };

  return (
    <div className="core stack">
      <div>
        <h4>{core.label}</h4>
        <p className="note">Our core, on the {report.chips[chip]}</p>
      </div>
      <Facts facts={facts} />
      {misfit && <Notice tone="caution">{misfit} That includes the harness.</Notice>}
      {published && (
        <Notice tone="info" title="Published, from another tool and chip.">
          {credit(report, published.source)}: {theirFigures(published)}.
        </Notice>
      )}
      {cipher?.caution && <Notice tone="caution">{cipher.caution}</Notice>}
      <div className="core__actions spread">
        <Button
          icon={Play}
          label="Try this cipher"
          isDisabled={!cipher?.available}
          onPress={() => onTry(core)}
        />
        <Button
          icon={Download}
          label="Download Verilog"
          isPending={verilog.isPending}
          onPress={() => verilog.mutate(core.id)}
        />
      </div>
      {cipher && !cipher.available && (
        <p className="note">This board does not have {cipher.name}.</p>
      )}
      {verilog.variables === core.id && verilog.error && (
        <Notice tone="danger">{verilog.error.message}</Notice>
      )}
    </div>
  );
}

function theirFigures({ luts, flip_flops, mbit_s, pj_per_bit }: Published): string {
  const figures = {
    LUTs: luts,
    "flip-flops": flip_flops,
    "Mbit/s": mbit_s,
    "pJ a bit": pj_per_bit,
  };
  return Object.entries(figures)
    .flatMap(([unit, value]) => (value === null ? [] : `${formatFigure(value)} ${unit}`))
    .join(", ");
}

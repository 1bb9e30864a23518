import { useState } from "react";

import type { BenchReport, Core } from "@/api/types";
import { Fitted } from "@/ui/plot/Fitted";
import type { OnPick } from "@/ui/plot/Marks";
import { Segmented } from "@/ui/Segmented";
import { Switch } from "@/ui/Switch";

import { Card } from "./Card";
import { EnergyChart } from "./EnergyChart";
import { coreById } from "./field";
import type { Subject } from "./looks";
import { type Counting, USUAL_COUNTING } from "./toggles";
import { TogglesChart } from "./TogglesChart";

const NETLISTS = [
  { id: "xilinx", label: "Xilinx cells" },
  { id: "asic", label: "ASIC gates" },
] as const;

interface Props {
  report: BenchReport;
  cores: Core[];
  onPick: OnPick<Subject>;
}

/** Toggles, and how far they can be trusted as energy. */
export function Energy({ report, cores, onPick }: Props) {
  const [counting, setCounting] = useState(USUAL_COUNTING);
  const shared = { report, counting, onPick };
  return (
    <>
      <Card
        title="Toggles a bit"
        note="Changes of value in the synthesised netlist, on random data. They stand in for energy, but they are not joules: every net weighs the same, and no glitch is counted."
        controls={
          <>
            <Segmented
              label="Netlist"
              options={NETLISTS}
              value={counting.netlist}
              onChange={(netlist) => setCounting({ ...counting, netlist })}
            />
            <Switch
              label="Add clock pins"
              isSelected={counting.withClock}
              onChange={(withClock) => setCounting({ ...counting, withClock })}
            />
          </>
        }
      >
        {cores.length > 0 && (
          <Fitted>{(width) => <TogglesChart {...shared} cores={cores} width={width} />}</Fitted>
        )}
      </Card>
      <Card
        title="Do toggles rank as energy does?"
        note="Against Castellani and Cornell's Table 6.1, whose serial cores are built otherwise, and Kiniry's chips, which ASIC gates resemble more."
      >
        <Fitted>{(width) => <EnergyChart {...shared} width={width} />}</Fitted>
        <Agreement report={report} counting={counting} />
      </Card>
    </>
  );
}

function Agreement({
  report,
  counting: { netlist, withClock },
}: {
  report: BenchReport;
  counting: Counting;
}) {
  const ranks = report.energy.castellani.filter(
    (each) => each.netlist === netlist && each.with_clock === withClock,
  );
  return (
    <ul className="compare__findings" aria-label="Agreement">
      <li>
        Rank correlation:{" "}
        {ranks.map(({ rows, cores, spearman }, at) => (
          <span key={rows}>
            {at > 0 && ", "}
            <strong>{spearman.toFixed(2)}</strong> over{" "}
            {rows === "all" ? `all ${cores} cores` : `the ${cores} ${rows}`}
          </span>
        ))}
        .
      </li>
      {report.energy.kiniry.map((pair) => {
        const ratio = pair[withClock ? (`${netlist}_with_clock` as const) : netlist];
        const [speck, simon] = [pair.speck, pair.simon].map(
          (id) => coreById(report, id).label.split(" ")[0],
        );
        return (
          <li key={pair.speck}>
            {speck} has <strong>{ratio.toFixed(2)}</strong> of {simon}&apos;s toggles; Kiniry
            measured {pair.published.toFixed(2)} of its energy.
          </li>
        );
      })}
    </ul>
  );
}

import type { Core } from "@/api/types";
import { formatFigure } from "@/lib/format";
import { AxisAcross } from "@/ui/plot/Axes";
import { Chart } from "@/ui/plot/Chart";
import { Dot } from "@/ui/plot/Dot";
import { Marks } from "@/ui/plot/Marks";
import { makeScale } from "@/ui/plot/scale";
import { swarm } from "@/ui/plot/swarm";

import { families } from "./field";
import { type ChartProps, lookOf } from "./looks";
import { type Counting, describeCounting, toggles } from "./toggles";

const STEP = 10;
const PADDING = 14;

/** Every core's toggles a bit, a row for each family, the thriftiest first. */
export function TogglesChart(props: ChartProps & { cores: Core[]; counting: Counting }) {
  const { report, cores, counting, width, onPick } = props;
  const count = (core: Core) => toggles(core, counting);
  const [left, right] = [64, width - 4];
  const title = describeCounting(counting);
  const x = makeScale({ title, isLog: true, values: cores.map(count) }, left, right);

  const sorted = cores.toSorted((a, b) => count(a) - count(b));
  const rows = [...new Set(sorted.map(({ family }) => family))].map((family) => {
    const kin = sorted.filter((core) => core.family === family);
    const lanes = swarm(
      kin.map((core) => x.at(count(core))),
      STEP,
    );
    return {
      family,
      kin,
      lanes,
      height: STEP * (Math.max(...lanes) - Math.min(...lanes)) + 2 * PADDING,
    };
  });
  const topOf = (row: number) => rows.slice(0, row).reduce((sum, { height }) => sum + height, 4);
  const bottom = topOf(rows.length);

  return (
    <Chart name="Toggles for each encrypted bit" width={width} height={bottom + 42} legend={[]}>
      <AxisAcross scale={x} frame={{ left, right, top: topOf(0), bottom }} />
      {rows.map(({ family, height }, row) => (
        <g key={family} transform={`translate(0 ${topOf(row)})`}>
          <line className="plot__grid" x2={right} y1={height} y2={height} />
          <text className="plot__title" y={height / 2}>
            {families(report).find(({ id }) => id === family)?.label}
          </text>
        </g>
      ))}
      <Marks
        onPick={onPick}
        marks={rows.flatMap(({ kin, lanes }, row) =>
          kin.map((core, at) => ({
            name: `${core.label}: ${formatFigure(count(core))} toggles a bit`,
            x: x.at(count(core)),
            y: topOf(row) + PADDING + STEP * ((lanes[at] ?? 0) - Math.min(...lanes)),
            subject: { core },
            drawing: <Dot {...lookOf(report, core)} />,
          })),
        )}
      />
    </Chart>
  );
}

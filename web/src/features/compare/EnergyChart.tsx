import { formatFigure } from "@/lib/format";
import { type Point, Scatter } from "@/ui/plot/Scatter";

import { coreById } from "./field";
import { type ChartProps, familyKeys, lookOf, type Subject } from "./looks";
import { type Counting, describeCounting, toggles } from "./toggles";

/** Our toggles against the energy that Castellani and Cornell report for cores of the same kind. */
export function EnergyChart({
  report,
  counting,
  width,
  onPick,
}: ChartProps & { counting: Counting }) {
  const points = report.published.flatMap((published): Point<Subject>[] => {
    if (published.pj_per_bit === null) return [];
    const core = coreById(report, published.core);
    const [x, y] = [toggles(core, counting), published.pj_per_bit];
    const name = `${core.label}: ${formatFigure(x)} toggles, and a published ${formatFigure(y)} pJ`;
    return [
      { x, y, name, text: core.label, subject: { core, published }, ...lookOf(report, core) },
    ];
  });
  return (
    <Scatter
      name="Our toggles against published energy"
      width={width}
      height={340}
      across={{ title: describeCounting(counting), isLog: true }}
      up={{ title: "Published pJ a bit: Vivado, on a Zynq-7000", isLog: true }}
      points={points}
      legend={[
        familyKeys(
          report,
          points.map(({ subject }) => subject.core),
        ),
      ]}
      onPick={onPick}
    />
  );
}

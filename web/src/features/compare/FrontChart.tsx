import type { Core } from "@/api/types";
import { formatFigure } from "@/lib/format";
import { type Point, Scatter } from "@/ui/plot/Scatter";

import { fastestWithin, paretoFront, rate } from "./field";
import { type ChipChartProps, credit, familyKeys, KINDS, lookOf, type Subject } from "./looks";

interface Props extends ChipChartProps {
  cores: Core[];
  withPublished: boolean;
  budget?: number;
}

/** Area against throughput on one chip, with the Pareto front. */
export function FrontChart({ report, chip, cores, withPublished, budget, width, onPick }: Props) {
  const front = paretoFront(cores, chip);
  const best = budget ? fastestWithin(cores, chip, budget).best : undefined;
  const fitting = cores.filter((core) => rate(core, chip));
  const largestFirst = fitting.toSorted((a, b) => b[chip].area.luts - a[chip].area.luts);
  const byImportance = new Set([...(best ? [best] : []), ...front.toReversed(), ...largestFirst]);

  const ours = [...byImportance].map((core): Point<Subject> => {
    const [x, y] = [core[chip].area.luts, rate(core, chip)];
    const onFront = front.includes(core) ? ", on the Pareto front" : "";
    return {
      ...{ x, y, subject: { core }, ...lookOf(report, core) },
      name: `${core.label}: ${figures(x, y)}${onFront}`,
      text: width > 500 || onFront ? core.label : undefined,
      isRinged: core === best,
    };
  });
  const theirs = report.published.flatMap((published): Point<Subject>[] => {
    const core = cores.find(({ id }) => id === published.core);
    if (!core || !withPublished) return [];
    const { label, source, luts: x, mbit_s: y } = published;
    const name = `Published: ${label} by ${credit(report, source)}: ${figures(x, y)}`;
    return [
      { ...lookOf(report, core), shape: "triangle", x, y, name, subject: { core, published } },
    ];
  });

  return (
    <Scatter
      name={`Area against throughput on the ${report.chips[chip]}`}
      width={width}
      height={Math.round(Math.min(520, Math.max(380, 0.6 * width)))}
      across={{ title: `LUTs of the ${report.chips[chip]}`, isLog: true }}
      up={{ title: "Mbit/s", isLog: true }}
      points={[...ours, ...theirs]}
      lines={[
        {
          through: front.map((core) => ({ x: core[chip].area.luts, y: rate(core, chip) })),
          shape: "line",
          isStepped: true,
        },
      ]}
      limit={budget}
      legend={[
        familyKeys(report, fitting),
        [
          { text: "Pareto front", shape: "line" },
          ...Object.values(KINDS),
          ...(withPublished
            ? [
                {
                  text: "Published: other tools, on chips with larger LUTs",
                  shape: "triangle",
                } as const,
              ]
            : []),
        ],
      ]}
      onPick={onPick}
    />
  );
}

function figures(luts: number, mbitS: number): string {
  return `${formatFigure(luts)} LUTs, ${formatFigure(mbitS)} Mbit/s`;
}

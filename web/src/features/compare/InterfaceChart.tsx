import { formatFigure } from "@/lib/format";
import { AxisAcross } from "@/ui/plot/Axes";
import { Chart } from "@/ui/plot/Chart";
import { paint } from "@/ui/plot/Glyph";
import { textWidth } from "@/ui/plot/labels";
import { Marks } from "@/ui/plot/Marks";
import { makeScale } from "@/ui/plot/scale";

import { coreById } from "./field";
import { type ChartProps, lookOf } from "./looks";

const HEADING = 20;
const BAR = 13;

/** How many times slower than its bare core each interface leaves a cipher. */
export function InterfaceChart({ report, width, onPick }: ChartProps) {
  const ladders = report.interfaces.ladders.map((ladder) => {
    const core = coreById(report, ladder.core);
    return { ...ladder, core, hue: lookOf(report, core).hue };
  });
  const steps = ladders[0]?.steps ?? [];
  const bars = ladders.flatMap((ladder, nth) =>
    ladder.steps.map((step, row) => {
      const text = `${formatFigure(step.slowdown)}× · ${formatFigure(step.mbit_s)} Mbit/s`;
      return { ladder, nth, step, row, text };
    }),
  );

  const pitch = HEADING + ladders.length * BAR + 2;
  const room = Math.max(...bars.map(({ text }) => textWidth(text)));
  const frame = { left: 0, right: width - 4, top: 0, bottom: steps.length * pitch + 4 };
  const values = bars.map(({ step }) => step.slowdown);
  const x = makeScale(
    { title: "Times slower than the bare core", isLog: true, values },
    0,
    width - room,
  );

  return (
    <Chart
      name="The slowdown behind each interface"
      width={width}
      height={frame.bottom + 42}
      legend={[ladders.map(({ label, hue }) => ({ text: label, shape: "square", hue }))]}
    >
      <AxisAcross scale={x} frame={frame} />
      {steps.map(({ label }, row) => (
        <text key={label} className="plot__title plot__label" y={row * pitch + HEADING / 2}>
          {label}
        </text>
      ))}
      <Marks
        onPick={onPick}
        marks={bars
          .toSorted((a, b) => a.row - b.row)
          .map(({ ladder, nth, step, row, text }) => ({
            name: `${ladder.label}, ${step.label}: ${text}`,
            x: 0,
            y: row * pitch + HEADING + nth * BAR,
            subject: { core: ladder.core },
            drawing: (
              <>
                <rect
                  className="plot__glyph"
                  style={paint(ladder.hue)}
                  width={x.at(step.slowdown)}
                  height={BAR - 2}
                  rx={2}
                />
                <rect className="plot__halo" width={x.at(step.slowdown)} height={BAR - 2} rx={2} />
                <text className="plot__label" x={x.at(step.slowdown) + 5} y={BAR / 2 - 1}>
                  {text}
                </text>
              </>
            ),
          }))}
      />
    </Chart>
  );
}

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

/** What a byte costs a CPU, for each cipher and each way to reach it. */
export function InterfaceChart({ report, width, onPick }: ChartProps) {
  const figures = report.cpu ?? [];
  const labels = [...new Set(figures.map(({ label }) => label))];
  const ways = [...new Set(figures.map(({ way }) => way))];
  const bars = figures.map((figure) => {
    const core = coreById(report, figure.core);
    const { cycles_per_byte: cycles, speedup } = figure;
    const faster = speedup && speedup > 1 ? ` · ${formatFigure(speedup)}× as fast` : "";
    return {
      ...figure,
      core,
      cycles,
      hue: lookOf(report, core).hue,
      nth: labels.indexOf(figure.label),
      row: ways.indexOf(figure.way),
      text: formatFigure(cycles) + faster,
    };
  });

  const pitch = HEADING + labels.length * BAR + 2;
  const room = Math.max(...bars.map(({ text }) => textWidth(text)));
  const frame = { left: 0, right: width - 4, top: 0, bottom: ways.length * pitch + 4 };
  const values = [0, ...bars.map(({ cycles }) => cycles)];
  const x = makeScale({ title: "Cycles a byte", values }, 0, width - room);

  return (
    <Chart
      name="Cycles a byte behind each interface"
      width={width}
      height={frame.bottom + 42}
      legend={[
        bars
          .filter(({ row }) => row === 0)
          .map(({ label, hue }) => ({ text: label, shape: "square", hue })),
      ]}
    >
      <AxisAcross scale={x} frame={frame} />
      {ways.map((way, row) => (
        <text key={way} className="plot__title plot__label" y={row * pitch + HEADING / 2}>
          {way}
        </text>
      ))}
      <Marks
        onPick={onPick}
        marks={bars
          .toSorted((a, b) => a.row - b.row)
          .map(({ label, way, core, cycles, hue, nth, row, text }) => ({
            name: `${label}, ${way}: ${text}`,
            x: 0,
            y: row * pitch + HEADING + nth * BAR,
            subject: { core },
            drawing: (
              <>
                <rect
                  className="plot__glyph"
                  style={paint(hue)}
                  width={x.at(cycles)}
                  height={BAR - 2}
                  rx={2}
                />
                <rect className="plot__halo" width={x.at(cycles)} height={BAR - 2} rx={2} />
                <text className="plot__label" x={x.at(cycles) + 5} y={BAR / 2 - 1}>
                  {text}
                </text>
              </>
            ),
          }))}
      />
    </Chart>
  );
}

import { formatFigure } from "@/lib/format";
import { type Point, Scatter } from "@/ui/plot/Scatter";

import { coreById, rate } from "./field";
import { type ChipChartProps, credit, lookOf, type Subject } from "./looks";

const SOURCE = "de-meyer";

/** De Meyer and Ross's Figure 6, with our cores of as many stages drawn into it. */
export function StagesChart({ report, chip, width, onPick }: ChipChartProps) {
  const rows = report.published
    .filter(({ source }) => source === SOURCE)
    .map((published) => ({ published, core: coreById(report, published.core) }))
    .filter(({ core }) => core.mode === "none");
  const paper = credit(report, SOURCE);

  const point = (subject: Subject, who: string, x: number, y: number): Point<Subject> => ({
    ...{ x, y, subject, ...lookOf(report, subject.core) },
    name: `${who}: ${formatFigure(x)} Xilinx LUTs, ${formatFigure(y)} Mbit/s`,
    text: subject.core.stages === 1 ? "1 stage" : `${subject.core.stages} stages`,
  });
  const ours = rows.map(({ core }) =>
    point({ core }, core.label, core.xilinx.area.luts, rate(core, chip)),
  );
  const theirs = rows.map((row): Point<Subject> => {
    const { label, luts, mbit_s } = row.published;
    const drawn = point(row, `Published: ${label} by ${paper}`, luts, mbit_s);
    return { ...drawn, shape: "triangle", hue: undefined };
  });
  const hue = ours[0]?.hue;

  return (
    <Scatter
      name="SPECK48/96 at 1 to 5 stages, beside the paper's Figure 6"
      width={width}
      height={width > 500 ? 420 : 340}
      across={{ title: "Xilinx LUTs" }}
      up={{ title: "Mbit/s" }}
      points={[...theirs, ...ours]}
      lines={[
        { through: ours, shape: "line", hue },
        { through: theirs, shape: "dashes" },
      ]}
      legend={[
        [
          { text: `Ours, with Yosys, clocked on the ${report.chips[chip]}`, shape: "circle", hue },
          { text: paper, shape: "triangle" },
        ],
      ]}
      onPick={onPick}
    />
  );
}

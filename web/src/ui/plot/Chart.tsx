import type { ReactNode } from "react";

import { Glyph, type Look } from "./Glyph";
import { textWidth } from "./labels";
import "./plot.css";

export interface Key extends Look {
  text: string;
}

interface Props {
  name: string;
  width: number;
  /** Without the legend, which goes beneath. */
  height: number;
  /** Each group starts a row. */
  legend: Key[][];
  children: ReactNode;
}

const ROW = 19;

export function Chart({ name, width, height, legend, children }: Props) {
  const keys = flow(legend, width);
  const rows = (keys.at(-1)?.row ?? -1) + 1;
  return (
    <svg
      className="plot"
      role="group"
      aria-label={name}
      viewBox={`0 0 ${width} ${height + rows * ROW}`}
    >
      {children}
      {keys.map(({ text, x, row, ...look }) => (
        <g key={text} transform={`translate(${x + 7} ${height + (row + 0.5) * ROW})`}>
          <Glyph {...look} />
          <text x={12}>{text}</text>
        </g>
      ))}
    </svg>
  );
}

function flow(groups: Key[][], width: number) {
  let row = -1;
  return groups.flatMap((keys) => {
    let next = Infinity;
    return keys.map((key) => {
      const length = 19 + textWidth(key.text);
      if (next + length > width) [next, row] = [0, row + 1];
      const x = Math.round(next);
      next += length + 12;
      return { ...key, x, row };
    });
  });
}

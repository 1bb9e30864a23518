import { formatFigure } from "@/lib/format";

import type { Box } from "./labels";
import type { Scale } from "./scale";

interface Props {
  scale: Scale;
  frame: Box;
}

/** Grid lines, with figures and a title beneath the frame. */
export function AxisAcross({ scale, frame }: Props) {
  return (
    <g aria-hidden textAnchor="middle">
      {scale.ticks.map((tick) => (
        <g key={tick} transform={`translate(${scale.at(tick)})`}>
          <line className="plot__grid" y1={frame.top} y2={frame.bottom} />
          <text y={frame.bottom + 12}>{formatFigure(tick)}</text>
        </g>
      ))}
      <text className="plot__title" x={frame.right} y={frame.bottom + 30} textAnchor="end">
        {scale.title}
      </text>
    </g>
  );
}

/** Grid lines, with figures left of the frame and a title above it. */
export function AxisUp({ scale, frame }: Props) {
  return (
    <g aria-hidden>
      {scale.ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${scale.at(tick)})`}>
          <line className="plot__grid" x1={frame.left} x2={frame.right} />
          <text x={frame.left - 6} textAnchor="end">
            {formatFigure(tick)}
          </text>
        </g>
      ))}
      <text className="plot__title" y={frame.top - 14}>
        {scale.title}
      </text>
    </g>
  );
}

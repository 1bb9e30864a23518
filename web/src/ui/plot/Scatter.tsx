import { AxisAcross, AxisUp } from "./Axes";
import { Chart, type Key } from "./Chart";
import { Dot } from "./Dot";
import { type Look, paint } from "./Glyph";
import { placeLabels, type Spot } from "./labels";
import { Marks, type OnPick } from "./Marks";
import { type Axis, makeScale } from "./scale";

export interface Point<Subject> extends Spot, Look {
  name: string;
  subject: Subject;
  /** Written beside it where there is room; earlier points have first choice. */
  text?: string;
  isRinged?: boolean;
}

export interface Line {
  through: Spot[];
  shape: "line" | "dashes";
  hue?: number;
  /** Level, then upright, and on to the frame's edge. */
  isStepped?: boolean;
}

interface Props<Subject> {
  name: string;
  width: number;
  height: number;
  across: Omit<Axis, "values">;
  up: Omit<Axis, "values">;
  points: Point<Subject>[];
  lines?: Line[];
  /** Shades what lies to the right of this value. */
  limit?: number;
  legend: Key[][];
  onPick?: OnPick<Subject>;
}

export function Scatter<Subject>(props: Props<Subject>) {
  const { width, height, points, lines = [], limit } = props;
  const frame = { left: 46, right: width - 4, top: 26, bottom: height - 42 };
  const x = makeScale({ ...props.across, values: points.map((p) => p.x) }, frame.left, frame.right);
  const y = makeScale({ ...props.up, values: points.map((p) => p.y) }, frame.bottom, frame.top);
  const placed = points.map((point) => ({ ...point, x: x.at(point.x), y: y.at(point.y) }));
  const edge = limit ? Math.max(frame.left, x.at(limit)) : Infinity;

  const corners = ({ through, isStepped }: Line): Spot[] => {
    const spots = through.map((spot) => ({ x: x.at(spot.x), y: y.at(spot.y) }));
    if (!isStepped) return spots;
    return spots.flatMap((spot, at) => [spot, { x: spots[at + 1]?.x ?? frame.right, y: spot.y }]);
  };

  return (
    <Chart name={props.name} width={width} height={height} legend={props.legend}>
      {edge < frame.right && (
        <path
          className="plot__shade"
          d={`M${edge} ${frame.top}H${frame.right}V${frame.bottom}H${edge}z`}
        />
      )}
      <AxisAcross scale={x} frame={frame} />
      <AxisUp scale={y} frame={frame} />
      {lines.map((line, at) => (
        <polyline
          key={at}
          className={`plot__glyph plot__glyph--${line.shape}`}
          style={paint(line.hue)}
          points={corners(line)
            .map((spot) => `${spot.x},${spot.y}`)
            .join(" ")}
        />
      ))}
      <g aria-hidden>
        {placeLabels(placed, frame, lines.map(corners)).map(({ text, x, y, anchor }, at) => (
          <text
            key={at}
            className="plot__label"
            x={x.toFixed(1)}
            y={y.toFixed(1)}
            textAnchor={anchor}
          >
            {text}
          </text>
        ))}
      </g>
      <Marks
        onPick={props.onPick}
        marks={placed
          .toSorted((a, b) => a.x - b.x)
          .map(({ name, x, y, subject, shape, hue, isRinged }) => ({
            ...{ name, x, y, subject },
            drawing: <Dot shape={shape} hue={hue} isRinged={isRinged} />,
          }))}
      />
    </Chart>
  );
}

import { scaleLinear, scaleLog } from "d3-scale";

export interface Axis {
  title: string;
  isLog?: boolean;
  /** What must be in view. */
  values: number[];
}

export interface Scale {
  title: string;
  at: (value: number) => number;
  ticks: number[];
}

/** A logarithmic scale has a margin at each end; a linear one starts at zero. */
export function makeScale({ title, isLog, values }: Axis, from: number, to: number): Scale {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const room = Math.max(2, Math.abs(to - from) / 64);
  const scale = isLog
    ? scaleLog([least / 1.3, most * 1.3], [from, to])
    : scaleLinear([0, most * 1.08], [from, to]);
  const round = isLog ? logTicks(least / 1.3, most * 1.3, room) : [];
  const ticks = round.length > 1 ? round : scaleLinear(scale.domain(), []).ticks(Math.min(room, 6));
  return { title, at: (value) => Math.round(10 * scale(value)) / 10, ticks };
}

/** At 1, 2 and 5 in each decade where there is room for that many, and otherwise at fewer. */
function logTicks(least: number, most: number, room: number): number[] {
  const first = Math.floor(Math.log10(least));
  const decades = Array.from({ length: Math.ceil(Math.log10(most)) - first }, (_, n) => first + n);
  const at = (...digits: number[]) =>
    decades
      .flatMap((decade) => digits.map((digit) => Number(`${digit}e${decade}`)))
      .filter((tick) => tick >= least && tick <= most);
  return [at(1, 2, 5), at(1, 3)].find((ticks) => ticks.length <= room) ?? at(1);
}

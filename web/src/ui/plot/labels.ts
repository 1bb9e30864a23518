/** Room for text in a chart. Widths are estimated, so that a chart can be laid out with no browser. */

export const LINE = 13;
const GAP = 10;
/** A text keeps this far from every spot, or it could be taken for that spot's. */
const CLEARANCE = 9;

export interface Spot {
  x: number;
  y: number;
}

export interface Box {
  left: number;
  right: number;
  top: number;
  bottom: number;
}

export function textWidth(text: string): number {
  const wide = text.replace(/[^A-Z\d]/g, "").length;
  return 7.3 * wide + 5.6 * (text.length - wide);
}

/** Each text beside its spot, clear of spots, lines and earlier text; one with no room is left out. */
export function placeLabels(spots: (Spot & { text?: string })[], frame: Box, lines: Spot[][] = []) {
  const around = ({ x, y }: Spot, reach: number) => box(x - reach, y - reach, 2 * reach, 2 * reach);
  const taken = [
    ...spots.map((spot) => around(spot, CLEARANCE)),
    ...lines.flatMap(along).map((spot) => around(spot, 1)),
  ];
  return spots.flatMap(({ x, y, text }) => {
    if (!text) return [];
    const width = textWidth(text);
    const [before, after] = [x - GAP - width, x + GAP];
    const [above, level, below] = [y - GAP - LINE, y - LINE / 2, y + GAP];
    const corners: [number, number][] = [
      [before, level],
      [after, level],
      [x - width / 2, above],
      [x - width, above],
      [x, above],
      [x - width / 2, below],
      [x, below],
      [x - width, below],
    ];
    const room = corners
      .map(([left, top]) => box(left, top, width, LINE))
      .find((each) => contains(frame, each) && !taken.some((other) => overlaps(each, other)));
    if (!room) return [];
    taken.push(room);
    // Anchored at the end nearest its spot, where an error in the estimate does not show.
    const anchor = room.right <= x ? "end" : room.left >= x ? "start" : "middle";
    const at = { end: room.right, start: room.left, middle: x }[anchor];
    return [{ text, x: at, y: room.top + LINE / 2, anchor, room } as const];
  });
}

/** Spots on a line, closer together than a text is high. */
function along(corners: Spot[]): Spot[] {
  return corners.flatMap((to, at) => {
    const from = corners[at - 1] ?? to;
    const count = Math.ceil(Math.hypot(to.x - from.x, to.y - from.y) / (LINE / 2));
    const between = (a: number, b: number, n: number) => a + ((b - a) * n) / count;
    return Array.from({ length: count }, (_, n) => ({
      x: between(from.x, to.x, n),
      y: between(from.y, to.y, n),
    }));
  });
}

function box(left: number, top: number, width: number, height: number): Box {
  return { left, top, right: left + width, bottom: top + height };
}

export function overlaps(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

function contains(outer: Box, inner: Box): boolean {
  const across = inner.left >= outer.left && inner.right <= outer.right;
  return across && inner.top >= outer.top && inner.bottom <= outer.bottom;
}

import { expect, test } from "vitest";

import { overlaps, placeLabels } from "./labels";
import { makeScale } from "./scale";
import { swarm } from "./swarm";

test("labels in a crowd overlap nothing, stay in the frame, and favour the first", () => {
  const spots = Array.from({ length: 40 }, (_, n) => ({
    x: 20 + ((n * 37) % 260),
    y: 20 + ((n * 53) % 160),
    text: `core ${n}`,
  }));
  const placed = placeLabels(spots, { left: 0, top: 0, right: 300, bottom: 200 });
  expect(placed[0]?.text).toBe("core 0");
  expect(placed.length).toBeGreaterThan(10);
  expect(placed.length).toBeLessThan(spots.length);
  for (const { room } of placed) {
    expect(placed.filter((other) => overlaps(room, other.room))).toHaveLength(1);
    expect(spots.some(({ x, y }) => overlaps(room, { left: x, right: x, top: y, bottom: y }))).toBe(
      false,
    );
    expect(room.left >= 0 && room.right <= 300).toBe(true);
  }
});

test("a swarm moves a place off the centre only where it is crowded", () => {
  expect(swarm([0, 1, 2, 3, 10, 50], 10)).toEqual([0, 1, -1, 2, 0, 0]);
});

test("a logarithmic scale has fewer ticks where it is short, and centres a single value", () => {
  const axis = { title: "", isLog: true, values: [10, 1000] };
  expect(makeScale(axis, 0, 800).ticks).toEqual([10, 20, 50, 100, 200, 500, 1000]);
  expect(makeScale(axis, 0, 200).ticks).toEqual([10, 100, 1000]);
  const single = makeScale({ ...axis, values: [70] }, 0, 200);
  expect(single.at(70)).toBe(100);
  expect(single.ticks.length).toBeGreaterThan(1);
});

import { expect, test } from "vitest";

import type { Core } from "@/api/types";

import { ON_CHIP, sorted } from "./columns";
import { fastestWithin, filtered, NO_FILTER, paretoFront, readBudget } from "./field";

function core(label: string, luts: number, rate?: number): Core {
  return { label, ice40: { area: { luts }, speed: rate ? { mbit_s: rate } : null } } as Core;
}

const CORES = [
  core("slower twin", 100, 5),
  core("small", 100, 10),
  core("no faster", 150, 10),
  core("misfit", 50),
  core("large", 200, 90),
];
const labels = (cores: (Core | undefined)[]) => cores.map((each) => each?.label);

test("the front leaves out a core that ties on one count and loses on the other", () => {
  expect(labels(paretoFront(CORES, "ice40"))).toEqual(["small", "large"]);
});

test.each([
  [99, [undefined, "small"]],
  [100, ["small", "large"]],
  [200, ["large", undefined]],
])("within %i LUTs, the best and the next are %j", (luts, expected) => {
  const { best, next } = fastestWithin(CORES, "ice40", luts);
  expect(labels([best, next])).toEqual(expected);
});

test.each([false, true])("a core that does not fit sorts last (descending: %s)", (isDescending) => {
  const column = ON_CHIP.find(({ title }) => title === "Mbit/s");
  const order = labels(sorted(CORES, "ice40", { column, isDescending }));
  expect([order[0], order.at(-1)]).toEqual([isDescending ? "large" : "slower twin", "misfit"]);
});

test.each([
  ["5280", 5280],
  [" 5,280 ", 5280],
  ["12 096", 12096],
  ["", undefined],
  ["0", undefined],
  ["-5", undefined],
  ["1.5", undefined],
  ["1,5", undefined],
])("a budget of %j is %s", (text, luts) => {
  expect(readBudget(text)).toBe(luts);
});

test.each([
  ["SPECK-48/96", 1],
  ["speck 48_96, ofb", 1],
  ["SPECK-48/72", 0],
])("the name %j finds %i", (words, count) => {
  const names = { id: "speck48_96_ofb", cipher: "speck48-96", architecture: "round", key_bits: 96 };
  const cores = [{ ...core("SPECK48/96 OFB", 1), ...names }];
  expect(filtered(cores, { ...NO_FILTER, words })).toHaveLength(count);
});

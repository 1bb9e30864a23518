import { expect, test } from "vitest";

import { flipBits, utf8 } from "@/kiosk/board/bits";

import { amountIn, nextBit, PREFIX, trickFor, turnDigit } from "./payment";

test("every amount has a trick, which changes it as far as one bit can", () => {
  for (let value = 0; value < 1000; value++) {
    const amount = String(value).padStart(3, "0");
    const payment = utf8(PREFIX + amount);
    const paidWith = (bit: number) => amountIn(new TextDecoder().decode(flipBits(payment, [bit])));
    const changes = Array.from({ length: payment.length * 8 }, (_, bit) =>
      Math.abs(Number(paidWith(bit) ?? value) - value),
    );
    const { bit, forged } = trickFor(amount);
    expect(paidWith(bit)).toBe(forged);
    expect(changes[bit]).toBe(Math.max(400, ...changes));
  }
});

test.each([
  [[], 36],
  [[3], 3],
  [[3, 50, 36], 50],
  [[36], undefined],
])("with %j flipped, the way to the trick goes by %s", (flipped, next) => {
  expect(nextBit(36, flipped)).toBe(next);
});

test("a digit turns over without carrying", () => {
  expect(turnDigit("190", 1)).toBe("100");
});

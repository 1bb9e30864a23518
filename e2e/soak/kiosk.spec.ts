/** Many visitors on one page and one server, with the memory of both measured along the way. */

import { execFileSync } from "node:child_process";

import type { CDPSession } from "@playwright/test";

import { Hand } from "../support/hand";
import { Kiosk } from "../support/kiosk";
import { serve } from "../support/speckbox";
import { expect, test } from "../support/test";

const VISITORS = Number(process.env.SPECKBOX_SOAK_VISITORS ?? 500);
const SAMPLES = 10;

/** Growth allowed after the first fifth, in which code is still being compiled and cached. */
const ALLOWED = { heapKiB: 1024, nodes: 50, listeners: 20, serverKiB: 4096 };

type Visit = (hand: Hand, visitor: number) => Promise<void>;

const VISITS = {
  message: async (hand, visitor) => {
    await hand.tap("Lock a message", "Type a secret");
    await hand.type(`Visitor ${visitor}`);
    await hand.tap("Unlock it", `What comes backVisitor ${visitor}`);
  },
  picture: async (hand) => {
    await hand.tap("Hide a picture", "Draw something");
    await hand.scribble("Your picture");
  },
  reuse: async (hand) => {
    await hand.tap("Spot the leak", "A secret picture");
    await hand.tap("Reuse the IV", "One IV twice");
    await hand.tap("Remove yours", "The secret is out");
  },
  tamper: async (hand) => {
    await hand.tap("Forge a payment", "PAY 100");
    await hand.tap(/marked$/, "PAY 900");
  },
} satisfies Record<string, Visit>;

/** Each ten visitors, who play one scene each. The scenes with pictures take longest. */
const ROTA: Visit[] = [VISITS.picture, VISITS.reuse].flatMap((slow) => [
  VISITS.message,
  VISITS.tamper,
  slow,
  VISITS.message,
  VISITS.tamper,
]);

/** The resident memory of a process and its children, of which the simulated board is one. */
function residentKiB(pid: number): number {
  return execFileSync("ps", ["-A", "-o", "pid=,ppid=,rss="], { encoding: "utf8" })
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid || parent === pid)
    .reduce((sum, [, , rss = 0]) => sum + rss, 0);
}

async function measure(devtools: CDPSession, pid: number): Promise<typeof ALLOWED> {
  // Twice: the first pass frees the scripts' hold on DOM nodes, and the second the nodes.
  await devtools.send("HeapProfiler.collectGarbage");
  await devtools.send("HeapProfiler.collectGarbage");
  const heap = await devtools.send("Runtime.getHeapUsage");
  const heapKiB = Math.round((heap.usedSize + heap.backingStorageSize) / 1024); // with buffers
  const { nodes, jsEventListeners: listeners } = await devtools.send("Memory.getDOMCounters");
  return { heapKiB, nodes, listeners, serverKiB: residentKiB(pid) };
}

test.use({
  hasTouch: true,
  viewport: { width: 800, height: 480 },
  contextOptions: { reducedMotion: "reduce" },
});

test(`memory stays flat over ${VISITORS} visitors`, async ({ page, own }) => {
  const server = await own(serve());
  const kiosk = new Kiosk(page);
  const hand = new Hand(page, kiosk);
  const devtools = await page.context().newCDPSession(page);
  await kiosk.open(server);

  const samples: (typeof ALLOWED)[] = [];
  for (let visitor = 1; visitor <= VISITORS; visitor++) {
    await ROTA[visitor % ROTA.length]?.(hand, visitor);
    await hand.tap("Start over", "Touch anywhere");
    if (visitor % Math.ceil(VISITORS / SAMPLES) === 0) {
      const sample = await measure(devtools, server.pid);
      samples.push(sample);
      console.log(JSON.stringify({ visitor, ...sample }));
    }
  }

  const [warm, last] = [samples[SAMPLES / 5 - 1], samples.at(-1)];
  if (!warm || !last) throw new Error("Too few visitors to compare.");
  for (const figure of Object.keys(ALLOWED) as (keyof typeof ALLOWED)[]) {
    expect.soft(last[figure] - warm[figure], figure).toBeLessThanOrEqual(ALLOWED[figure]);
  }
});

/** What a step took away, and how to put it back. */

import { BOTH_DIRECTIONS, type Draft, facing } from "./draft";
import { withFreshIv } from "./edits";

const GUARDED = ["key", "passphrase", "iv", "salt", "aad", "tag"] as const;
type Guarded = (typeof GUARDED)[number];

export interface Step {
  before: Draft;
  after: Draft;
  lost: Guarded[];
}

/**
 * The fields that held something, and hold something else. A drawn IV or salt that only makes way
 * for the next message's is no loss, unless it is the field that the user `aimedAt`.
 */
export function lostBetween(before: Draft, after: Draft, aimedAt?: string): Guarded[] {
  return GUARDED.filter((field) =>
    BOTH_DIRECTIONS.some((direction) => {
      const [was, is] = [facing(before, direction), facing(after, direction)];
      const isPassing = direction === "encrypt" && isDrawnAnew(was, field) && field !== aimedAt;
      return !isPassing && ![textOf(is, field), ""].includes(textOf(was, field));
    }),
  );
}

function isDrawnAnew(draft: Draft, field: Guarded): boolean {
  if (field === "iv") return !draft.isIvPinned;
  return field === "salt" && draft.salt.origin === "drawn";
}

function textOf(draft: Draft, field: Guarded): string {
  return field === "passphrase" ? draft.passphrase : draft[field].text;
}

/** Puts back what the step lost, and whatever else it changed that has been left alone since. */
export function undone(draft: Draft, step: Step): Draft {
  function revert<Fields extends object>(now: Fields, before: Fields, after: Fields): Fields {
    const reverted = { ...now };
    for (const name of Object.keys(now) as (keyof Fields)[]) {
      const isDue = now[name] === after[name] || step.lost.some((lost) => lost === name);
      if (before[name] !== after[name] && isDue) reverted[name] = before[name];
    }
    return reverted;
  }
  const now = facing(draft, "encrypt");
  const before = facing(step.before, "encrypt");
  const after = facing(step.after, "encrypt");
  const parked = revert(now.parked, before.parked, after.parked);
  const reverted = facing({ ...revert(now, before, after), parked }, step.before.direction);
  return withFreshIv(withFreshIv(reverted, before), now);
}

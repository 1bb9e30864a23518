/** All that the workbench remembers, in memory only, and each thing that can happen to it. */

import type { Cipher } from "@/api/types";
import type { Encoding } from "@/lib/bytes";

import { type Draft, newDraft } from "./draft";
import { applyEdit, type Edit, withFreshIv } from "./edits";
import type { Shared } from "./link";
import { originOf, recognised } from "./recognise";
import {
  type MessageResult,
  moved,
  type Needed,
  neededFor,
  restored,
  type Result,
  reversing,
} from "./results";
import { causeOf, stepBack, stepTo } from "./steps";
import type { Step } from "./undo";

/** What the last action did. The next change to the draft ends it. */
export interface News {
  text: string;
  /** A step can be undone. */
  kind: "step" | "note" | "refusal";
  /** After an Undo: what it set aside. */
  redo?: Pick<Work, "draft" | "steps" | "news">;
}

export interface Work {
  draft: Draft;
  /** Newest first. None is ever dropped, as it may hold the only key to something. */
  kept: Result[];
  /** Those of them that may have left the page. */
  taken: Result[];
  /** The result last looked at, kept or not, so that it is there on the way back. */
  last?: Result;
  /** Keys, IVs, salts and tags that the user has copied or saved. */
  saved: string[];
  /** The files that are going through the board. */
  running: File[];
  /** What can be undone, newest first. */
  steps: Step[];
  /** The field being typed in. A run of keystrokes is one step. */
  typingIn?: string;
  news?: News;
}

export type Action =
  | Edit
  | { type: "move"; result: MessageResult; shownAs: Encoding }
  | { type: "restore"; result: Result }
  | { type: "reverse"; result: Result }
  /** The link that the page was opened by. Nothing has been seen yet, so nothing is replaced. */
  | { type: "open"; shared: Shared }
  | { type: "undo" }
  | { type: "redo" }
  | { type: "take"; result: Result }
  | { type: "leave"; result: Result | undefined }
  | { type: "save"; text: string }
  | { type: "run"; file: File; isRunning: boolean }
  | { type: "tell"; news: News | undefined };

/** Tells why something was not done. */
export function refusal(what: string, why?: unknown): Action {
  const text = why instanceof Error ? `${what} ${why.message}` : what;
  return { type: "tell", news: { kind: "refusal", text } };
}

export function newWork(cipher: Cipher): Work {
  return { draft: newDraft(cipher), kept: [], taken: [], saved: [], running: [], steps: [] };
}

/** Every result that the page can show again or recognise. */
export function known({ last, kept }: Work): Result[] {
  return last ? [last, ...kept] : kept;
}

/** What closing the page would take from a result that has left it. */
export function unsaved({ taken, saved }: Work, result: Result): Needed[] {
  if (!taken.includes(result)) return [];
  return neededFor(result).filter(({ text }) => !saved.includes(text));
}

export function isAtRisk(work: Work): boolean {
  return work.running.length > 0 || work.taken.some((result) => unsaved(work, result).length > 0);
}

const OWN = "This message's own settings";

export function act(work: Work, action: Action, ciphers: Cipher[]): Work {
  const { draft, kept } = work;
  switch (action.type) {
    case "take": {
      const { result } = action;
      const taken = including(work.taken, result);
      return { ...work, kept: including(kept, result), taken, last: result };
    }
    case "leave":
      return { ...work, last: action.result };
    case "save":
      return { ...work, saved: including(work.saved, action.text.trim()) };
    case "run": {
      const others = work.running.filter((file) => file !== action.file);
      return { ...work, running: action.isRunning ? [...others, action.file] : others };
    }
    case "tell":
      return { ...work, news: action.news };
    case "undo":
      return stepBack(work);
    case "redo":
      return { ...work, ...work.news?.redo };
    case "move": {
      const next = moved(draft, action.result, action.shownAs);
      return stepTo({ ...work, kept: including(kept, action.result) }, next, { by: "The move" });
    }
    case "restore":
      return stepTo({ ...work, last: action.result }, restored(draft, action.result), {
        by: "The kept result",
        otherwise: "A kept result is back.",
      });
    case "reverse":
      return stepTo(work, withFreshIv(reversing(draft, action.result), draft), { by: OWN });
    case "open":
      return { ...work, draft: applyEdit(draft, { ...action, type: "link" }, ciphers) };
    case "message":
    case "file":
      return withInput(work, action, applyEdit(draft, action, ciphers));
    case "type": {
      const { field } = action;
      const next = applyEdit(draft, action, ciphers);
      if (work.typingIn === field) return { ...work, draft: next, news: undefined };
      return { ...stepTo(work, next, { field }), typingIn: field };
    }
    default: {
      const next = applyEdit(draft, action, ciphers);
      const field = "field" in action ? action.field : undefined;
      return stepTo(work, next, { by: causeOf(action, next), field });
    }
  }
}

/** `placed` takes the new message at face value, and is what Undo gives if it is recognised. */
function withInput(work: Work, input: Edit & { type: "message" | "file" }, placed: Draft): Work {
  const isClosing = input.type === "file" && !input.file;
  const next = !isClosing && recognised(work.draft, placed, known(work));
  if (!next) return stepTo(work, placed, { by: "Another file" });

  const result = originOf(next, known(work))?.result;
  const kept = result ? including(work.kept, result) : work.kept;
  const hasTurned = next.direction !== placed.direction;
  return stepTo({ ...work, kept }, withFreshIv(next, work.draft), {
    before: { ...(hasTurned ? placed : work.draft), data: placed.data, file: placed.file },
    by: OWN,
    otherwise: hasTurned ? "That is encrypted already, so the page turned to Decrypt." : undefined,
  });
}

function including<Item>(items: Item[], item: Item): Item[] {
  return items.includes(item) ? items : [item, ...items];
}

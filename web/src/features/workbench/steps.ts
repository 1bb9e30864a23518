/** Moves the work to another draft or back, and puts into words what that replaced. */

import { formatList } from "@/lib/format";

import { FIELD_NAMES } from "./choices";
import type { Draft } from "./draft";
import type { Edit } from "./edits";
import { lostBetween, type Step, undone } from "./undo";
import type { News, Work } from "./work";

interface Cause {
  /** Who is said to have replaced something. Typing over it needs no telling. */
  by?: string;
  /** What to say even if nothing was replaced. */
  otherwise?: string;
  /** The field that the user aimed at. */
  field?: string;
  /** What Undo goes back to, if not the draft as it stood. */
  before?: Draft;
}

/** Every new draft comes through here, so nothing is replaced unannounced or for good. */
export function stepTo(work: Work, after: Draft, cause: Cause): Work {
  const { by, otherwise, field, before = work.draft } = cause;
  const lost = lostBetween(before, after, field);
  const said = by && lost.length > 0 ? `${by} replaced the ${nameAll(lost)}.` : otherwise;
  const text = withStopped(said, work, after);
  const steps = text || lost.length > 0 ? [{ before, after, lost }, ...work.steps] : work.steps;
  return {
    ...work,
    draft: after,
    steps,
    typingIn: undefined,
    news: text ? { kind: "step", text } : undefined,
  };
}

export function stepBack(work: Work): Work {
  const { draft, steps, news } = work;
  const [step, ...earlier] = steps;
  if (!step) return work;
  const after = undone(draft, step);
  const said = step.lost.length > 0 ? `Undo put back the ${nameAll(step.lost)}.` : "Undone.";
  const told: News = {
    kind: "step",
    text: withStopped(said, work, after),
    redo: { draft, steps, news },
  };
  return { ...work, draft: after, steps: earlier, typingIn: undefined, news: told };
}

function nameAll(fields: Step["lost"]): string {
  return formatList(fields.map((field) => FIELD_NAMES[field]));
}

/** Adds word of each running file that the next draft has no place for. */
function withStopped(said: string | undefined, { running }: Work, next: Draft): string {
  const files = [next.file?.content, next.parked.file?.content];
  const stopped = running.filter((file) => !files.includes(file));
  return [said, ...stopped.map(({ name }) => `${name} was stopped.`)].join(" ").trim();
}

export function causeOf(edit: Edit, next: Draft): string | undefined {
  switch (edit.type) {
    case "encoding":
      return edit.encoding === "utf8" ? "An empty box for text" : undefined;
    case "draw":
    case "pinIv":
      return "Random bytes";
    case "link":
      return "The link";
    case "keyFile":
      return "The key file";
    case "preset":
      return "The preset";
    case "adopt":
      return "The adopted settings";
    case "direction":
      return "The switch";
    default:
      return `Choosing ${next.cipher.name}`;
  }
}

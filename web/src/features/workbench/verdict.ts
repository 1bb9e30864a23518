/** What the page says of the present draft: what it still needs, and what is wrong with it. */

import { reworded } from "@/api/advice";
import type { Readings } from "@/api/parse";
import type { Problem } from "@/api/types";
import { formatList } from "@/lib/format";

import { detailsOf } from "./abilities";
import { FIELD_NAMES } from "./choices";
import type { Recipe } from "./draft";
import { envelopeIn } from "./envelope";
import { fieldsInUse, operationOf, toCall, toFieldTexts } from "./request";

export interface Verdict {
  /** By request field. */
  errors: Partial<Record<string, string>>;
  /** A problem that belongs to no one control. */
  fault?: string;
  /** What the page asks for. Not having given it yet is no error. */
  prompt?: string;
}

/** What the user has yet to give before there is anything to send. */
export function awaited(recipe: Recipe): string | undefined {
  const operation = operationOf(recipe);
  const uses = fieldsInUse(recipe);
  const isEmpty = !recipe.file && recipe.data.trim() === "";
  if (isEmpty && operation === "open") return "Paste an envelope, or drop a sealed file.";
  // A tag may stand for an empty message.
  if (isEmpty && operation === "decrypt" && !(uses.tag && recipe.tag.text)) {
    return "Paste a ciphertext, or drop an encrypted file.";
  }
  if (uses.passphrase && recipe.passphrase === "") {
    return `Type ${operation === "open" ? "the passphrase that sealed this envelope" : "a passphrase"}.`;
  }
  // A nonce of any length may be empty.
  const isAnyIv = detailsOf(recipe.cipher, recipe.mode)?.iv_sizes.length === 0;
  const needs = { ...uses, iv: uses.iv && !isAnyIv };
  const missing = (["key", "salt", "iv", "tag"] as const)
    .filter((name) => needs[name] && recipe[name].text === "")
    .map((name) => FIELD_NAMES[name]);
  return missing.length > 0 ? `Give the ${formatList(missing)}.` : undefined;
}

/** Says where each complaint is shown. `problem` must be the answer to this very recipe. */
export function judge(recipe: Recipe, readings: Readings, problem: Problem | undefined): Verdict {
  const errors: Verdict["errors"] = {};
  for (const name of Object.keys(toFieldTexts(recipe))) {
    const error = readings[name]?.error;
    if (error) errors[name] = reworded(error.detail);
  }
  if (!problem) return { errors, prompt: awaited(recipe) };

  const { code, field, detail } = problem;
  const isKeyUngiven =
    field === "key" && recipe.key.origin !== "typed" && operationOf(recipe) === "open";
  if (isKeyUngiven && envelopeIn(recipe)?.secret === "key") {
    return { errors, prompt: "Give the key that sealed this envelope." };
  }
  // Only the server knows whether a nonce of any length may be empty.
  if (field === "iv" && recipe.iv.text === "") return { errors, prompt: "Give the IV." };
  // A tag fails for a wrong key, IV, message or associated data as much as for a wrong tag.
  if (code === "bad_tag" || !field || !(field in toCall(recipe).body)) {
    return { errors, fault: detail };
  }
  // The request's own complaint comes with more context than the parser's.
  return { errors: { ...errors, [field]: reworded(detail, " (under More)") } };
}

/** A result is a record of what the board gave and of all that made it. Nothing edits one. */

import { isBare, type Reply } from "@/api/transform";
import type { FileOutcome } from "@/api/types";
import { type Encoding, fromHex, writeEditable } from "@/lib/bytes";

import { withCipher } from "./cipherChange";
import { type Draft, facing, type Recipe } from "./draft";
import { fieldsInUse, isSameRequest, operationOf, optionsInUse } from "./request";
import { typed } from "./value";

export type MessageResult = Readonly<{ recipe: Readonly<Recipe>; reply: Reply; file?: never }>;
type FileResult = Readonly<{ recipe: Readonly<Recipe>; reply?: never; file: FileOutcome }>;
export type Result = MessageResult | FileResult;

// eslint-disable-next-line @typescript-eslint/no-unused-vars -- they are named to be left out
export function recipeOf({ parked, shelf, isIvNew, ...recipe }: Draft): Recipe {
  return recipe;
}

export function resultFor(recipe: Recipe, results: Result[]): Result | undefined {
  return results.find((result) => isSameRequest(result.recipe, recipe));
}

/** The tag that encryption gave, if it gave one. */
export function tagOf({ recipe, reply, file }: Result): string | undefined {
  const tag = file ? file.end.tag : isBare(reply) ? reply.tag : null;
  return recipe.direction === "encrypt" && tag ? tag : undefined;
}

export interface Needed {
  field: "key" | "iv" | "salt" | "tag";
  /** As the page shows it, and in hex. */
  text: string;
  hex: string;
}

/** What decrypting a result takes that neither the result nor its user has: only this page. */
export function neededFor(result: Result): Needed[] {
  const { recipe } = result;
  if (recipe.direction === "decrypt") return [];
  const uses = fieldsInUse(recipe);
  const drawn = (["key", "iv", "salt"] as const).flatMap((field) => {
    const { origin, text, hex } = recipe[field];
    return uses[field] && origin === "drawn" ? { field, text, hex } : [];
  });
  const tag = tagOf(result);
  return tag ? [...drawn, { field: "tag", text: tag, hex: tag }] : drawn;
}

/** The draft as it was when it gave the result. */
export function restored(draft: Draft, { recipe }: Result): Draft {
  return { ...facing(withCipher(draft, recipe.cipher), recipe.direction), ...recipe };
}

/** Faces the other way from a result, with the settings that undo it. The message is left. */
export function reversing(draft: Draft, result: Result): Draft {
  const { recipe } = result;
  const { isEnvelope, secret } = recipe;
  const direction = recipe.direction === "encrypt" ? "decrypt" : "encrypt";
  const uses = fieldsInUse(recipe);
  const tag = tagOf(result);
  return {
    ...facing(withCipher(draft, recipe.cipher), direction),
    isEnvelope,
    secret,
    ...optionsInUse(recipe),
    ...(uses.key ? { key: recipe.key } : { passphrase: recipe.passphrase }),
    ...(uses.iv && { iv: recipe.iv }),
    ...(uses.salt && { salt: recipe.salt }),
    ...(uses.aad && { aad: recipe.aad }),
    ...(tag && { tag: typed(tag) }),
    isIvNew: false,
  };
}

/** The result as the other direction's message. */
export function moved(draft: Draft, result: MessageResult, shownAs: Encoding): Draft {
  const turned = { ...reversing(draft, result), file: undefined };
  if (operationOf(result.recipe) === "seal") return { ...turned, data: result.reply.data };
  const { text, encoding } = writeEditable(fromHex(result.reply.data), shownAs);
  return { ...turned, data: text, encoding };
}

import type { Call } from "@/api/transform";
import type { FieldText, Operation, Settings } from "@/api/types";

import { authenticates, detailsOf, tagSizes } from "./abilities";
import { counterOf } from "./counter";
import type { Options, Recipe } from "./draft";
import { envelopeIn } from "./envelope";

export function operationOf({ direction, isEnvelope }: Recipe): Operation {
  if (!isEnvelope) return direction;
  return direction === "encrypt" ? "seal" : "open";
}

/** The id of the cipher that will run. To open an envelope, its header chooses. */
export function cipherIdOf(recipe: Recipe): string | undefined {
  return operationOf(recipe) === "open" ? envelopeIn(recipe)?.cipherId : recipe.cipher.id;
}

/** Which fields the operation, cipher and mode use. The server refuses the others. */
export function fieldsInUse(recipe: Recipe) {
  const { cipher, direction, secret } = recipe;
  const isBare = !recipe.isEnvelope;
  const mode = isBare ? detailsOf(cipher, recipe.mode) : undefined;
  const hasTag = isBare && authenticates(cipher, recipe.mode);
  return {
    cipher: operationOf(recipe) !== "open",
    mode: mode !== undefined,
    key: secret === "key",
    passphrase: secret === "passphrase",
    salt: isBare && secret === "passphrase",
    iv: isBare && mode?.iv !== "none",
    byte_order: isBare && cipher.byte_orders.length > 0,
    counter: mode?.has_counter ?? false,
    tag_bytes: hasTag && tagSizes(cipher, recipe.mode).length > 1,
    aad: hasTag,
    tag: hasTag && direction === "decrypt",
  };
}

/** The length of the tag, where there is one. */
export function tagBytesOf({ cipher, mode, tag_bytes }: Recipe): number {
  const sizes = tagSizes(cipher, mode);
  return sizes.find((size) => size === tag_bytes) ?? Math.max(0, ...sizes);
}

/** Each option in use, as it takes effect. */
export function optionsInUse(recipe: Recipe): Partial<Options> {
  const { cipher, mode, padding, byte_order, counter } = recipe;
  const uses = fieldsInUse(recipe);
  const { width, offset, isWhole } = counterOf(recipe);
  const shortTag = tagSizes(cipher, mode)
    .slice(0, -1)
    .find((size) => size === recipe.tag_bytes);
  return {
    ...(uses.mode && { mode, padding }),
    ...(uses.byte_order && { byte_order }),
    ...(uses.counter && {
      counter,
      counter_bytes: isWhole ? null : width,
      counter_offset: isWhole ? null : offset,
    }),
    ...(uses.tag_bytes && { tag_bytes: shortTag ?? null }),
  };
}

/** Those of them that a request or a link spells out. */
export function statedOptions(recipe: Recipe) {
  return Object.entries(optionsInUse(recipe)).filter(([, value]) => value !== null);
}

/** Every field in use but the message. */
export function toSettings(recipe: Recipe): Settings {
  const uses = fieldsInUse(recipe);
  const { key, iv, aad } = recipe;
  return {
    ...(uses.cipher && { cipher: recipe.cipher.id }),
    ...Object.fromEntries(statedOptions(recipe)),
    ...(uses.key && { key: key.text, key_encoding: key.encoding }),
    ...(uses.passphrase && { passphrase: recipe.passphrase }),
    ...(uses.salt && { salt: recipe.salt.text }),
    ...(uses.iv && { iv: iv.text, iv_encoding: iv.encoding }),
    ...(uses.aad && { aad: aad.text, aad_encoding: aad.encoding }),
    ...(uses.tag && { tag: recipe.tag.text }),
  };
}

export function toCall(recipe: Recipe): Call {
  const operation = operationOf(recipe);
  const body = { ...toSettings(recipe), data: recipe.data };
  const input = { input_encoding: recipe.encoding };
  // Always bytes: showing them another way must not encrypt again under a new IV.
  const output = { output_encoding: "hex" } as const;
  if (operation === "seal") return { operation, body: { ...body, ...input } };
  if (operation === "open") return { operation, body: { ...body, ...output } };
  return { operation, body: { ...body, ...input, ...output } };
}

export function hasSameSettings(a: Recipe, b: Recipe): boolean {
  return JSON.stringify(toSettings(a)) === JSON.stringify(toSettings(b));
}

/** Whether the two ask the same of the board. */
export function isSameRequest(a: Recipe, b: Recipe): boolean {
  const isSameText = a.data === b.data && a.encoding === b.encoding;
  const isSameInput = a.file === b.file && (a.file !== undefined || isSameText);
  return isSameInput && operationOf(a) === operationOf(b) && hasSameSettings(a, b);
}

export const BYTE_FIELDS = ["key", "salt", "iv", "aad", "tag"] as const;
export type ByteField = (typeof BYTE_FIELDS)[number];

/** The fields on show that spell bytes, for the server's parser. */
export function toFieldTexts(recipe: Recipe): Record<string, FieldText> {
  const uses = fieldsInUse(recipe);
  const texts: Record<string, FieldText> = {};
  for (const name of BYTE_FIELDS) {
    const { text, encoding } = recipe[name];
    if (uses[name] && text !== "") texts[name] = { text, encoding };
  }
  if (!recipe.file && operationOf(recipe) !== "open") {
    texts.data = { text: recipe.data, encoding: recipe.encoding };
  }
  return texts;
}

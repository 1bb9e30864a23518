/** Settings in a URL's fragment. Only choices from a menu can be written there: never a secret or a message. */

import { SIZE_NAMES } from "@/api/advice";
import type { Cipher } from "@/api/types";
import { range } from "@/lib/range";

import { tagSizes } from "./abilities";
import { COUNTERS, DIRECTIONS, PADDINGS, SECRETS } from "./choices";
import type { Options, Recipe } from "./draft";
import { statedOptions } from "./request";

export type Shared = Partial<
  Options & Pick<Recipe, "cipher" | "direction" | "secret" | "isEnvelope">
>;

export const LINK_START = "#workbench?";

export function writeLink(recipe: Recipe): string {
  const query = new URLSearchParams({
    direction: recipe.direction,
    cipher: recipe.cipher.id,
    ...Object.fromEntries(statedOptions(recipe).map(([name, value]) => [name, String(value)])),
    secret: recipe.secret,
    envelope: recipe.isEnvelope ? "on" : "off",
  });
  return LINK_START + query.toString();
}

/** Throws unless every setting in the link can be had, as a part of them would give other bytes. */
export function readLink(fragment: string, ciphers: Cipher[]): Shared {
  const query = new URLSearchParams(fragment.slice(LINK_START.length));
  function choice<Id extends string | number>(name: string, offered: Id[]): Id | undefined {
    const given = query.get(name);
    const found = offered.find((id) => String(id) === given);
    if (given !== null && !found) {
      throw new Error(
        `Its ${SIZE_NAMES[name]?.toLowerCase() ?? name.replace("_", " ")} is not on offer here.`,
      );
    }
    return found;
  }
  const idsOf = <Id extends string>(words: Record<Id, unknown>) => Object.keys(words) as Id[];

  const cipherId = choice(
    "cipher",
    ciphers.map(({ id }) => id),
  );
  const cipher = ciphers.find(({ id }) => id === cipherId);
  const mode = choice("mode", cipher?.modes ?? []);
  const block = cipher?.block_bytes ?? 0;
  const width = choice("counter_bytes", range(1, block));
  const sizes = {
    counter_bytes: width ?? null,
    counter_offset: choice("counter_offset", range(0, block - (width ?? block))) ?? null,
    tag_bytes: choice("tag_bytes", cipher ? tagSizes(cipher, mode) : []) ?? null,
  };
  const shared: Shared = {
    cipher,
    mode,
    ...(cipher && sizes),
    byte_order: choice("byte_order", cipher?.byte_orders ?? []),
    counter: choice("counter", idsOf(COUNTERS)),
    padding: choice("padding", idsOf(PADDINGS)),
    direction: choice("direction", idsOf(DIRECTIONS)),
    secret: choice("secret", idsOf(SECRETS)),
    isEnvelope: choice("envelope", ["on", "off"]) === "on",
  };
  return Object.fromEntries(
    Object.entries<unknown>(shared).filter(([, value]) => value !== undefined),
  );
}

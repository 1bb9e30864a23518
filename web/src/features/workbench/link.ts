/** Settings in a URL's fragment. Only choices from a menu can be written there: never a secret or a message. */

import type { Cipher } from "@/api/types";

import { COUNTERS, DIRECTIONS, PADDINGS, SECRETS } from "./choices";
import type { Options, Recipe } from "./draft";
import { optionsInUse } from "./request";

export type Shared = Partial<
  Options & Pick<Recipe, "cipher" | "direction" | "secret" | "isEnvelope">
>;

export const LINK_START = "#workbench?";

export function writeLink(recipe: Recipe): string {
  const query = new URLSearchParams({
    direction: recipe.direction,
    cipher: recipe.cipher.id,
    ...optionsInUse(recipe),
    secret: recipe.secret,
    envelope: recipe.isEnvelope ? "on" : "off",
  });
  return LINK_START + query.toString();
}

/** Throws unless every setting in the link can be had, as a part of them would give other bytes. */
export function readLink(fragment: string, ciphers: Cipher[]): Shared {
  const query = new URLSearchParams(fragment.slice(LINK_START.length));
  function choice<Id extends string>(name: string, offered: Id[]): Id | undefined {
    const given = query.get(name);
    const found = offered.find((id) => id === given);
    if (given !== null && !found) {
      throw new Error(`Its ${name.replace("_", " ")} is not on offer here.`);
    }
    return found;
  }
  const idsOf = <Id extends string>(words: Record<Id, unknown>) => Object.keys(words) as Id[];

  const cipherId = choice(
    "cipher",
    ciphers.map(({ id }) => id),
  );
  const cipher = ciphers.find(({ id }) => id === cipherId);
  const shared: Shared = {
    cipher,
    mode: choice("mode", cipher?.modes ?? []),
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

/** Which bytes of CTR's block count. */

import type { Options, Recipe } from "./draft";

export interface Counter {
  /** In bytes, as is the first one's place. */
  width: number;
  offset: number;
  isWhole: boolean;
}

/** As in the API, a big-endian counter ends the block and a little-endian one starts it, unless placed. */
export function counterOf({ cipher, counter, counter_bytes, counter_offset }: Recipe): Counter {
  const width = Math.min(counter_bytes ?? Infinity, cipher.block_bytes);
  const room = cipher.block_bytes - width;
  const offset = Math.min(counter_offset ?? (counter === "big" ? room : 0), room);
  return { width, offset, isWhole: room === 0 };
}

/** Another width. A counter that was put at the block's end stays there. */
export function resized(recipe: Recipe, width: number): Partial<Options> {
  const { block_bytes: block } = recipe.cipher;
  const was = counterOf(recipe);
  if (width === block) return { counter_bytes: null, counter_offset: null };
  if (was.isWhole) return { counter_bytes: width, counter_offset: null };
  const wasLast = was.offset + was.width === block;
  return { counter_bytes: width, counter_offset: wasLast ? block - width : was.offset };
}

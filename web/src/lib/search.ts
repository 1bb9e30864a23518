const bare = (text: string) => text.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/** Whether each word of `typed` is in one of the texts, whatever the punctuation. */
export function isFound(typed: string, ...texts: string[]): boolean {
  return typed
    .split(/[\s,]+/)
    .every((word) => texts.some((text) => bare(text).includes(bare(word))));
}

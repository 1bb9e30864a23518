import { haveSameBytes } from "@/lib/blobs";

import { HEADER_SEARCH_BYTES, headerInBytes } from "./envelope";
import type { Result } from "./results";
import { type Action, refusal } from "./work";

/** What to do with dropped or picked files, having looked for an envelope or one of `results`. */
export async function chooseFile([content, ...others]: File[], results: Result[]): Promise<Action> {
  if (!content || others.length > 0) return refusal("Give one file at a time.");
  try {
    const start = new Uint8Array(await content.slice(0, HEADER_SEARCH_BYTES).arrayBuffer());
    const copyOf = await originalOf(content, results);
    return { type: "file", file: { content, envelope: headerInBytes(start), copyOf } };
  } catch {
    return refusal(`${content.name} cannot be read. If it is a folder, archive it first.`);
  }
}

async function originalOf(content: File, results: Result[]): Promise<Blob | undefined> {
  for (const { recipe, file } of results) {
    const isCiphertext = file && recipe.direction === "encrypt" && content.size > 0;
    if (isCiphertext && (await haveSameBytes(content, file.content))) return file.content;
  }
  return undefined;
}

import { parseFields } from "@/api/parse";
import { write } from "@/lib/bytes";
import { formatBytes } from "@/lib/format";

import { type Action, refusal } from "./work";

/** Ample for a key in source code, with comments, in UTF-16. */
const MAX_FILE_BYTES = 64 * 1024;

export function loadKeyFile(file: File): Promise<Action> {
  return readKeyFile(file).then(
    (hex) => ({ type: "keyFile", hex }),
    (error: unknown) => refusal(`${file.name} was not loaded.`, error),
  );
}

/** The key in a file, as hex. The server decodes it, as it does for the command line. */
async function readKeyFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) {
    throw new Error(`It holds ${formatBytes(file.size)}, too many for a key in hex.`);
  }
  const { text } = write(new Uint8Array(await file.arrayBuffer()), "base64");
  const { key } = await parseFields({ key: { text, encoding: "key_file" } });
  if (key?.error) throw new Error(key.error.detail);
  if (!key?.length) throw new Error("It holds no key.");
  // The reply has only the start of a long value, and a key is never cut.
  if (key.hex.length < 2 * key.length) {
    throw new Error(`It spells ${formatBytes(key.length)}, more than any cipher's key.`);
  }
  return key.hex;
}

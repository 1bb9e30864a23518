import { ApiError, client, unwrap } from "@/api/client";
import type { FileJob, FileOutcome, Schemas } from "@/api/types";

import { linesOf } from "./lines";
import { PREVIEW_BYTES } from "./preview";

type FileEvent = Schemas["FileStart" | "FileData" | "FileEnd" | "FileError"];

const MAX_FILE_BYTES = 256 * 2 ** 20;
const CUT = "The connection ended before the file did. Check that Speckbox is still running.";
const UNREADABLE = "The file has moved or changed, or is a folder. Choose it again.";

/** Puts a file through the board. Resolves only with a whole result; anything less is dropped. */
export async function sendFile(
  job: FileJob,
  signal: AbortSignal,
  onProgress: (done: number) => void,
): Promise<FileOutcome> {
  const began = performance.now();
  await check(job);
  const body = await upload(job, signal);
  // As blobs, which the browser may keep off the page's heap.
  const pieces: Blob[] = [];
  let start: FileOutcome["start"] | undefined;
  try {
    for await (const line of linesOf(body)) {
      const event = JSON.parse(line) as FileEvent;
      if (event.event === "error") throw new ApiError(event.problem);
      if (event.event === "start") start = event;
      if (event.event === "data") {
        pieces.push(new Blob([Uint8Array.from(atob(event.data), (byte) => byte.charCodeAt(0))]));
        onProgress(event.done);
      }
      if (event.event === "end" && start) {
        const content = new Blob(pieces);
        if (content.size !== event.size) break;
        const head = new Uint8Array(await content.slice(0, PREVIEW_BYTES).arrayBuffer());
        return { content, head, start, end: event, seconds: (performance.now() - began) / 1000 };
      }
    }
  } catch (error) {
    if (error instanceof ApiError) throw error;
  }
  throw new Error(CUT);
}

/** A browser reports both of these as it would a server that is down, so they are found first. */
async function check({ file, operation }: FileJob): Promise<void> {
  // The server allows for what sealing or padding has added to a file of the greatest size.
  const growth = operation === "decrypt" || operation === "open" ? 1.01 : 1;
  if (file.size > MAX_FILE_BYTES * growth) {
    throw new Error("The file is over 256 MiB. The speckbox command takes any size.");
  }
  try {
    await file.slice(0, 1).arrayBuffer();
  } catch {
    throw new Error(UNREADABLE);
  }
}

async function upload({ file, operation, settings }: FileJob, signal: AbortSignal) {
  const form = new FormData();
  for (const [name, value] of Object.entries(settings)) {
    if (value !== null) form.append(name, String(value));
  }
  form.append("file", file, "file"); // The server has no use for its name.
  const body = await unwrap(
    client.POST(`/api/v1/files/${operation}`, {
      body: { file: "" },
      bodySerializer: () => form,
      headers: { Accept: "application/x-ndjson" },
      parseAs: "stream",
      signal,
    }),
  );
  if (!body) throw new Error(CUT);
  return body;
}

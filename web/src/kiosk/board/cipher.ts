/** The kiosk's calls to the board, all in one cipher. */

import { ApiError, client, unwrap } from "@/api/client";
import type { CipherRequest, Direction } from "@/api/types";
import { fromHex, randomHex, toHex } from "@/lib/bytes";

export const CIPHER = { id: "speck128-128", name: "SPECK" };
export const BLOCK_BYTES = 16;
export const KEY_BYTES = 16;

export const newKey = () => randomHex(KEY_BYTES);

export interface Locked {
  bytes: Uint8Array;
  mode: CipherRequest["mode"];
  iv: string | null;
  tag: string | null;
}

type Settings = Pick<CipherRequest, "key" | "mode" | "iv" | "tag">;

async function run(direction: Direction, data: Uint8Array, rest: Settings, signal: AbortSignal) {
  const body: CipherRequest = {
    ...rest,
    cipher: CIPHER.id,
    data: toHex(data),
    input_encoding: "hex",
    output_encoding: "hex",
    padding: "none",
  };
  const reply = await unwrap(client.POST(`/api/v1/${direction}`, { body, signal }));
  return { bytes: fromHex(reply.data), mode: reply.mode, iv: reply.iv, tag: reply.tag };
}

/** Encrypts, under a fresh IV unless one is given. */
export function lock(data: Uint8Array, settings: Settings, signal: AbortSignal): Promise<Locked> {
  return run("encrypt", data, settings, signal);
}

/** Decrypts. Null if the tag was refused. */
export async function unlock({ bytes, ...settings }: Locked, key: string, signal: AbortSignal) {
  try {
    return (await run("decrypt", bytes, { ...settings, key }, signal)).bytes;
  } catch (error) {
    if (error instanceof ApiError && error.problem?.code === "bad_tag") return null;
    throw error;
  }
}

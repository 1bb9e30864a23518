import { client, unwrap } from "@/api/client";
import type { Schemas } from "@/api/types";
import { useLatest } from "@/api/useLatest";
import { pause } from "@/lib/pause";

export type Message = Schemas["DirectedRequest"];
export type Block = Schemas["Block"];
export type Rounds = Schemas["RoundsReply"];
export type Flip = Required<Pick<Schemas["RoundsRequest"], "flip" | "bit">>;

/** A message as the board saw it, with the request and how long the page waited. */
export type Inside = Schemas["BlocksReply"] & { message: Message; roundTripMs: number };

/** Lets the workbench's own request go first while someone types. */
const SETTLE_MS = 150;

export function useInside(message: Message | undefined) {
  return useLatest(message, {
    enabled: message !== undefined,
    queryFn: async ({ signal }): Promise<Inside | null> => {
      if (!message) return null;
      await pause(SETTLE_MS, signal);
      const began = performance.now();
      const reply = await unwrap(client.POST("/api/v1/inside/blocks", { body: message, signal }));
      return { ...reply, message, roundTripMs: performance.now() - began };
    },
  });
}

export function useRounds({ message, inverse }: Inside, cipherInput: string, flip: Flip) {
  const { cipher, byte_order, key, key_encoding, passphrase, salt } = message;
  const body: Schemas["RoundsRequest"] = {
    ...{ cipher, byte_order, key, key_encoding, passphrase, salt, ...flip },
    direction: inverse ? "decrypt" : "encrypt",
    data: cipherInput,
    input_encoding: "hex",
  };
  return useLatest(body, {
    queryFn: async ({ signal }) => {
      await pause(SETTLE_MS / 3, signal);
      return unwrap(client.POST("/api/v1/inside/rounds", { body, signal }));
    },
  });
}

/** Each query is keyed by numbers and dropped once overtaken, so the cache holds no old message. */

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useId } from "react";

import { type ApiError, client, unwrap } from "@/api/client";
import type { components } from "@/api/schema";
import { pause } from "@/lib/pause";
import { useRevision } from "@/lib/useRevision";

type Schemas = components["schemas"];

export type Message = Schemas["DirectedRequest"];
export type Block = Schemas["Block"];
export type Rounds = Schemas["RoundsReply"];
export type Flip = Required<Pick<Schemas["RoundsRequest"], "flip" | "bit">>;

/** A message as the board saw it, with the request and how long the page waited. */
export type Inside = Schemas["BlocksReply"] & { message: Message; roundTripMs: number };

/** Lets the workbench's own request go first while someone types. */
const SETTLE_MS = 150;

const SHARED = {
  placeholderData: keepPreviousData,
  staleTime: Infinity,
  retry: (_: number, error: ApiError) => error.isPassing,
  retryDelay: 2000,
};

export function useInside(message: Message | undefined) {
  return useQuery({
    ...SHARED,
    queryKey: ["inside", useId(), useRevision(message)],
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
  return useQuery({
    ...SHARED,
    queryKey: ["rounds", useId(), useRevision(body)],
    queryFn: async ({ signal }) => {
      await pause(SETTLE_MS / 3, signal);
      return unwrap(client.POST("/api/v1/inside/rounds", { body, signal }));
    },
  });
}

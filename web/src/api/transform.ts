import { ApiError, client, unwrap } from "./client";
import type { CipherReply, CipherRequest, Direction, Problem, Schemas } from "./types";

export type Call =
  | { operation: Direction; body: CipherRequest }
  | { operation: "seal"; body: Schemas["SealRequest"] }
  | { operation: "open"; body: Schemas["OpenRequest"] };

export type Reply = CipherReply | Schemas["SealReply" | "OpenReply"];

/** The server's last word on a request: a result, or what is wrong with it. */
export type Answer = { reply: Reply; problem?: never } | { reply?: never; problem: Problem };

/** Whether the reply is of bare bytes, with their settings beside them, not of an envelope. */
export function isBare(reply: Reply | undefined): reply is CipherReply {
  return reply !== undefined && !("secret" in reply);
}

/** Puts a message through the board. Throws only when it is worth asking again. */
export async function transform(call: Call, signal: AbortSignal): Promise<Answer> {
  try {
    return { reply: await send(call, signal) };
  } catch (error) {
    if (error instanceof ApiError && error.problem && !error.isPassing) {
      return { problem: error.problem };
    }
    throw error;
  }
}

function send({ operation, body }: Call, signal: AbortSignal): Promise<Reply> {
  switch (operation) {
    case "seal":
      return unwrap(client.POST("/api/v1/seal", { body, signal }));
    case "open":
      return unwrap(client.POST("/api/v1/open", { body, signal }));
    default:
      return unwrap(client.POST(`/api/v1/${operation}`, { body, signal }));
  }
}

import { vi } from "vitest";

import type { CipherReply, CipherRequest, Device, Problem } from "@/api/types";

import { SIMULATOR, SPECK128_128, SPECK48_96 } from "./fixtures";

interface Call {
  body: CipherRequest;
  signal: AbortSignal;
  answer: (body: CipherReply | Problem) => void;
}

/**
 * Replaces `fetch`. Each message waits until the test answers it, in whatever order it likes,
 * and is delivered even if the page has aborted it.
 */
export function fakeServer() {
  const calls: Call[] = [];
  const server = {
    calls,
    device: SIMULATOR,
    ciphers: [SPECK48_96, SPECK128_128],
    setDevice(fields: Partial<Device>) {
      server.device = { ...server.device, ...fields };
    },
    /** The message sent in this position, once it has been. */
    call: (index: number) => vi.waitUntil(() => calls[index], { timeout: 30_000 }),
  };
  vi.stubGlobal("fetch", async (request: Request) => {
    if (request.url.endsWith("/device")) return Response.json(server.device);
    if (request.url.endsWith("/ciphers")) return Response.json(server.ciphers);
    if (request.url.endsWith("/prepare")) return new Response(null, { status: 204 });
    if (request.url.endsWith("/presets")) return Response.json([]);
    if (request.url.endsWith("/parse")) return Response.json({ fields: {} });
    const body = (await request.json()) as CipherRequest;
    return new Promise<Response>((resolve) => {
      const answer: Call["answer"] = (reply) =>
        resolve(Response.json(reply, { status: "status" in reply ? reply.status : 200 }));
      calls.push({ body, signal: request.signal, answer });
    });
  });
  return server;
}

import { client } from "@/api/client";

/** A GET never waits for the board. A POST may carry a picture down a slow line. */
const GET_MS = 3000;
const POST_MS = 30_000;

/** Makes a request that hangs fail, so that it is noticed and sent again like any other. */
export function setDeadlines(): void {
  client.use({
    onRequest({ request }) {
      const deadline = AbortSignal.timeout(request.method === "GET" ? GET_MS : POST_MS);
      return new Request(request, { signal: AbortSignal.any([request.signal, deadline]) });
    },
  });
}

import type { ApiError } from "@/api/client";
import { transform } from "@/api/transform";
import type { Problem } from "@/api/types";
import { useLatest } from "@/api/useLatest";
import { pause } from "@/lib/pause";

import type { Draft } from "./draft";
import { operationOf, toCall } from "./request";
import { type MessageResult, recipeOf } from "./results";
import { awaited } from "./verdict";

/** scrypt is slow by design, so under a passphrase the page waits for a pause in the typing. */
const PASSPHRASE_PAUSE_MS = 400;

/** The board's answer to the present draft, and to no other. */
export interface Answer {
  result?: MessageResult;
  problem?: Problem;
  isPending: boolean;
  /** While it is pending: the ciphertext of a keystroke ago, so that the box does not blink. */
  fading?: MessageResult;
  /** Why it is pending. The draft is being sent again. */
  delay?: ApiError | null;
}

/** Sends each request to the board, unless its result is `known`; again if what is `onBoard` changes. */
export function useAnswer(
  draft: Draft,
  known: MessageResult | undefined,
  onBoard: string[],
): Answer {
  const enabled = !draft.file && !known && !awaited(draft);
  const call = toCall(draft);
  const query = useLatest([call, onBoard], {
    queryFn: async ({ signal }) => {
      if (draft.secret === "passphrase") await pause(PASSPHRASE_PAUSE_MS, signal);
      const { reply, problem } = await transform(call, signal);
      return { result: reply && { recipe: recipeOf(draft), reply }, problem };
    },
    enabled,
    retry: true,
    // Each try at a build that failed costs the server seconds.
    retryDelay: (_, error) => (error.problem?.code === "build_failed" ? 30_000 : 1000),
  });
  if (!enabled) return { result: known, isPending: false };
  if (query.isSuccess && !query.isPlaceholderData) return { ...query.data, isPending: false };

  const delay = query.failureReason;
  const earlier = query.data?.result;
  const fading = earlier && !delay && isAlike(earlier, draft) ? earlier : undefined;
  return { isPending: true, fading, delay };
}

/** Never a plaintext: the draft that replaced it may be one that must release nothing. */
function isAlike({ recipe }: MessageResult, draft: Draft): boolean {
  return (
    draft.direction === "encrypt" &&
    operationOf(recipe) === operationOf(draft) &&
    recipe.cipher.id === draft.cipher.id &&
    recipe.mode === draft.mode
  );
}

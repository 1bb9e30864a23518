import { keepPreviousData, skipToken, useQuery, useQueryClient } from "@tanstack/react-query";
import { useSyncExternalStore } from "react";

/** Fewer failures in a row than this go unremarked. */
const FAILURES_TO_TELL = 3;

/**
 * The result of some work on the board, done again whenever `inputs` change. Overtaken work is
 * aborted, and its last result stays until the next comes. Work that fails is tried again each
 * second, so no failure costs the visitor anything.
 */
export function useBoard<Result>(
  inputs: readonly unknown[],
  work: ((signal: AbortSignal) => Promise<Result>) | undefined,
) {
  const { data, isFetching } = useQuery({
    queryKey: ["board", ...inputs],
    queryFn: work ? ({ signal }) => work(signal) : skipToken,
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    structuralSharing: false,
    retry: true,
    retryDelay: 1000,
  });
  return { result: work && data, isBusy: isFetching };
}

/** Why some work on the screen keeps failing, if any does. */
export function useBoardFailure(): string | undefined {
  const cache = useQueryClient().getQueryCache();
  return useSyncExternalStore(
    (onChange) => cache.subscribe(() => queueMicrotask(onChange)),
    () =>
      cache
        .findAll({ queryKey: ["board"], fetchStatus: "fetching" })
        .find(({ state }) => state.fetchFailureCount >= FAILURES_TO_TELL)?.state.fetchFailureReason
        ?.message,
  );
}

import { keepPreviousData, useQuery, type UseQueryOptions } from "@tanstack/react-query";
import { useId, useState } from "react";

/**
 * Asks anew whenever the contents of `question` change. Each is a query of its own, so a late reply
 * cannot replace a newer one. It is keyed by a number, and aborted and dropped once overtaken, so
 * the cache holds no earlier key or message.
 */
export function useLatest<Reply>(
  question: unknown,
  options: Omit<UseQueryOptions<Reply>, "queryKey">,
) {
  const text = JSON.stringify(question ?? null);
  const [last, setLast] = useState({ text, revision: 0 });
  const revision = last.text === text ? last.revision : last.revision + 1;
  if (last.text !== text) setLast({ text, revision });
  return useQuery({
    queryKey: [useId(), revision],
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    retry: (_, error) => error.isPassing,
    retryDelay: 1000,
    ...options,
  });
}

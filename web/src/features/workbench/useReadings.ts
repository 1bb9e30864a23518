import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { useId } from "react";

import { parseFields, type Readings } from "@/api/parse";
import { useRevision } from "@/lib/useRevision";

import type { Draft } from "./draft";
import { toFieldTexts } from "./request";

/** Each field's bytes, or its fault. This waits for neither the board nor scrypt. */
export function useReadings(draft: Draft): Readings {
  const texts = toFieldTexts(draft);
  const { data, failureCount } = useQuery({
    queryKey: ["readings", useId(), useRevision(texts)],
    queryFn: ({ signal }) => parseFields(texts, signal),
    placeholderData: keepPreviousData,
    staleTime: Infinity,
    retry: (_, error) => error.isPassing,
    retryDelay: 1000,
  });
  // Earlier bytes may bridge a keystroke, but not an outage.
  return (failureCount === 0 ? data : undefined) ?? {};
}

import { parseFields, type Readings } from "@/api/parse";
import { useLatest } from "@/api/useLatest";

import type { Draft } from "./draft";
import { toFieldTexts } from "./request";

/** Each field's bytes, or its fault. This waits for neither the board nor scrypt. */
export function useReadings(draft: Draft): Readings {
  const texts = toFieldTexts(draft);
  const { data, failureCount } = useLatest(texts, {
    queryFn: ({ signal }) => parseFields(texts, signal),
  });
  // Earlier bytes may bridge a keystroke, but not an outage.
  return (failureCount === 0 ? data : undefined) ?? {};
}

import { useState } from "react";

/** A number that changes whenever the contents of `value` do: a query key that holds no secret. */
export function useRevision(value: unknown): number {
  const text = JSON.stringify(value ?? null);
  const [last, setLast] = useState({ text, revision: 0 });
  if (last.text === text) return last.revision;
  const revision = last.revision + 1;
  setLast({ text, revision });
  return revision;
}

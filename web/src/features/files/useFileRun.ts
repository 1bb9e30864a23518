import { useEffect, useRef, useState } from "react";

import type { FilePanelProps } from "@/api/slots";
import type { FileJob } from "@/api/types";

import { rateOf, remember, type Sample } from "./pace";
import { sendFile } from "./sendFile";

export type Run = { job: FileJob } & (
  | { phase: "running"; done?: number; rate?: number }
  | { phase: "failed"; detail: string }
  | { phase: "finished" | "cancelled" }
);

/** One file's runs, one at a time. */
export function useFileRun({ job, onRun, onFinish }: FilePanelProps) {
  const [run, setRun] = useState<Run>();
  const current = useRef<AbortController>(undefined);

  useEffect(() => () => current.current?.abort(), []);

  async function start() {
    current.current = new AbortController();
    const { signal } = current.current;
    const show = (next: Run) => signal.aborted || setRun(next);
    let samples: Sample[] = [];

    show({ phase: "running", job });
    onRun(true);
    try {
      const outcome = await sendFile(job, signal, (done) => {
        samples = remember(samples, { at: performance.now(), done });
        show({ phase: "running", job, done, rate: rateOf(samples) });
      });
      signal.throwIfAborted();
      onFinish(outcome);
      show({ phase: "finished", job });
    } catch (error) {
      show({
        phase: "failed",
        job,
        detail: error instanceof Error ? error.message : String(error),
      });
    } finally {
      onRun(false);
    }
  }

  function cancel() {
    current.current?.abort();
    setRun({ phase: "cancelled", job });
  }

  return { run, start, cancel };
}

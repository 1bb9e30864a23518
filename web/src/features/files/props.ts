import type { ReactNode } from "react";

import type { FileJob, FileOutcome } from "@/api/types";

export interface FilePanelProps {
  /** Read when the user starts the file. */
  job: FileJob;
  /** The cipher that will run it, if that is known. */
  cipherId: string | undefined;
  /** What this very job gave, if it has been run. */
  outcome: FileOutcome | undefined;
  /** What the user has yet to give before it can start. */
  prompt: string | undefined;
  /** A run tells the callbacks that it was started under. */
  onRun: (isRunning: boolean) => void;
  onFinish: (outcome: FileOutcome) => void;
  /** Puts the file away. Unmounting the panel cancels a run. */
  onClose: () => void;
  /** Shown with the outcome. */
  children: ReactNode;
}

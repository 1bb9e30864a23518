/** What the workbench gives the features that the app mounts in it. */

import type { ReactNode } from "react";

import type {
  Cipher,
  CipherReply,
  CipherRequest,
  Direction,
  FileJob,
  FileOutcome,
  MatchSettings,
} from "./types";

/** Stands in for the result while the message is a file. */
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

/** Beneath the workbench, for a message of bare bytes. */
export interface ToolProps {
  direction: Direction;
  cipher: Cipher;
  /** What the workbench sends now, even if the server refuses it. */
  request: CipherRequest;
  /** The reply to exactly that request; undefined while it is awaited, or if it was refused. */
  reply: CipherReply | undefined;
  /**
   * Takes the settings that give another tool's output. A null `key` or `data` stays as it is; any
   * other null is a field that the cipher or mode has no use for. The IV must be kept, so pin it.
   */
  onAdopt: (settings: MatchSettings) => void;
}

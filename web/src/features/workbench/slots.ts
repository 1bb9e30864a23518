/** The places where the app mounts other features, and what the workbench gives them. */

import type { ComponentType, ReactNode, Ref } from "react";

import type {
  CipherReply,
  CipherRequest,
  Direction,
  FileJob,
  FileOutcome,
  MatchSettings,
} from "@/api/types";

/** Stands in for the result while the message is a file. */
export interface FileRunnerProps {
  job: FileJob;
  cipherId: string | undefined;
  outcome: FileOutcome | undefined;
  prompt: string | undefined;
  onRun: (isRunning: boolean) => void;
  onFinish: (outcome: FileOutcome) => void;
  onClose: () => void;
  children: ReactNode;
}

/** Beneath the workbench, for a message of bare bytes. */
export interface ToolsProps {
  direction: Direction;
  request: CipherRequest;
  /** The reply to exactly that request, once it has come. */
  reply: CipherReply | undefined;
  onAdopt: (settings: MatchSettings) => void;
}

/** What the app can ask of the workbench. */
export interface WorkbenchHandle {
  /** Chooses that cipher, and that mode if the cipher has it. The message stays. */
  tryCipher: (cipher: string, mode: string) => void;
  /** Makes a file the message. */
  chooseFile: (files: File[]) => void;
}

export interface Slots {
  ref?: Ref<WorkbenchHandle>;
  FileRunner: ComponentType<FileRunnerProps>;
  Tools: ComponentType<ToolsProps>;
}

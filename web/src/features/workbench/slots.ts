/** The places where the app mounts other features, and what the workbench gives them. */

import type { ComponentType, Ref } from "react";

import type { CipherReply, CipherRequest, Direction, MatchSettings, Operation } from "@/api/types";

import type { Settings } from "./request";

/** Stands in for the result while the message is a file. */
export interface FileRunnerProps {
  file: File;
  operation: Operation;
  settings: Settings;
  onClose: () => void;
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
}

export interface Slots {
  ref?: Ref<WorkbenchHandle>;
  FileRunner: ComponentType<FileRunnerProps>;
  Tools: ComponentType<ToolsProps>;
}

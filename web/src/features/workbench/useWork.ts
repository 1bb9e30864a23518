import { useEffect, useState } from "react";

import type { Cipher } from "@/api/types";
import type { Reading } from "@/ui/Readout";

import type { Draft } from "./draft";
import { act, type Action, isAtRisk, newWork, type Work } from "./work";

/** What each part of the workbench is given. */
export interface PanelProps {
  draft: Draft;
  act: (action: Action) => void;
  /** What the server found wrong, by request field. */
  errors: Partial<Record<string, string>>;
  /** The bytes that the server read, by request field. */
  readings: Partial<Record<string, Reading>>;
}

/** What a part is given that looks past the draft. */
export interface WorkProps {
  work: Work;
  act: (action: Action) => void;
}

/** The work, and the one way to change it. The browser asks before it closes on any that would be lost. */
export function useWork(first: Cipher, ciphers: Cipher[]): WorkProps {
  const [work, setWork] = useState(() => newWork(first));
  const mustWarn = isAtRisk(work);

  useEffect(() => {
    if (!mustWarn) return;
    const warn = (event: Event) => event.preventDefault();
    window.addEventListener("beforeunload", warn);
    return () => window.removeEventListener("beforeunload", warn);
  }, [mustWarn]);

  return { work, act: (action) => setWork((work) => act(work, action, ciphers)) };
}

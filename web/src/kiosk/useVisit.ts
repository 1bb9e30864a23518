import { useCallback, useEffect, useState } from "react";

import { type SceneName, sceneNamed } from "./scenes/catalog";

export interface VisitStart {
  scene: SceneName;
  /** The letter with which a physical keyboard woke the kiosk. */
  typed: string;
}

interface State {
  visit?: VisitStart;
  /** How many visits have ended. */
  finished: number;
}

const linkedScene = () => sceneNamed(window.location.hash.slice(1));

/** React holds on to a field that is removed while it has the focus, and so to its text. */
function dropFocus(): void {
  document.querySelector<HTMLElement>("input:focus")?.blur();
}

/** Whether someone is here, and in which scene. The URL's fragment holds that scene's name. */
export function useVisit() {
  const [state, setState] = useState<State>(() => {
    const scene = linkedScene();
    return { visit: scene && { scene, typed: "" }, finished: 0 };
  });

  const open = useCallback((scene?: SceneName, typed = "") => {
    dropFocus();
    setState(({ visit, finished }) => ({
      visit: { scene: scene ?? visit?.scene ?? "message", typed },
      finished,
    }));
  }, []);
  const end = useCallback(() => {
    dropFocus();
    setState(({ finished }) => ({ finished: finished + 1 }));
  }, []);

  // Replaced and never pushed, so that there is no history to go back through.
  const scene = state.visit?.scene;
  useEffect(() => {
    window.history.replaceState(null, "", scene ? `#${scene}` : window.location.pathname);
  }, [scene]);

  useEffect(() => {
    const follow = () => open(linkedScene());
    window.addEventListener("hashchange", follow);
    return () => window.removeEventListener("hashchange", follow);
  }, [open]);

  return { ...state, open, end };
}

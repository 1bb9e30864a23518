import { useSyncExternalStore } from "react";

export type View = "workbench" | "compare";

function subscribe(onChange: () => void) {
  window.addEventListener("hashchange", onChange);
  return () => window.removeEventListener("hashchange", onChange);
}

/** The URL's fragment names the view, so that it can be linked to and Back works. */
export function useView(): View {
  return useSyncExternalStore(subscribe, () =>
    window.location.hash === "#compare" ? "compare" : "workbench",
  );
}

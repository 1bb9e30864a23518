import { useSyncExternalStore } from "react";

export type View = "workbench" | "compare";

function currentView(): View {
  return window.location.hash === "#compare" ? "compare" : "workbench";
}

function subscribe(onChange: () => void) {
  const listener = () => {
    closePopovers();
    onChange();
  };
  window.addEventListener("hashchange", listener);
  return () => window.removeEventListener("hashchange", listener);
}

/** They float outside their view, so they would outstay it when Back is pressed. */
function closePopovers() {
  for (const popover of document.querySelectorAll(".popover")) {
    popover.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  }
}

/** The URL's fragment names the view, so that it can be linked to and Back works. */
export function useView(): View {
  return useSyncExternalStore(subscribe, currentView);
}

/** Acts once the workbench is on show. */
export function onWorkbench(act: () => void): void {
  if (currentView() === "workbench") {
    act();
    return;
  }
  const arrive = () => {
    window.scrollTo(0, 0);
    act();
  };
  window.addEventListener("hashchange", arrive, { once: true });
  window.location.hash = "workbench";
}

import { useEffect, useEffectEvent } from "react";

import type { Cipher } from "@/api/types";

import { LINK_START, readLink } from "./link";
import { type Action, refusal } from "./work";

/** Takes a link's settings, once: they leave the address bar, so that Back does not set them again. */
export function useLink(ciphers: Cipher[], act: (action: Action) => void) {
  const follow = useEffectEvent((type: "open" | "link") => {
    const { hash } = window.location;
    if (!hash.startsWith(LINK_START)) return;
    window.history.replaceState(null, "", "#workbench");
    try {
      act({ type, shared: readLink(hash, ciphers) });
    } catch (error) {
      act(refusal("The link was not used.", error));
    }
  });

  useEffect(() => {
    const listener = () => follow("link");
    follow("open");
    window.addEventListener("hashchange", listener);
    return () => window.removeEventListener("hashchange", listener);
  }, []);
}

import { Activity, lazy, type MouseEvent, type ReactNode, useEffect, useState } from "react";

import type { ToolProps } from "@/api/slots";
import { Deferred } from "@/ui/Deferred";
import { Fold } from "@/ui/Fold";

const Inside = lazy(async () => ({ default: (await import("@/features/inside")).InsidePanel }));
const Mismatch = lazy(async () => ({
  default: (await import("@/features/mismatch")).MismatchPanel,
}));
const Mac = lazy(async () => ({ default: (await import("@/features/mac")).MacPanel }));

/** What unfolds beneath the workbench, to explain the message that is on it. */
export function Tools(props: ToolProps) {
  return (
    <div className="tools stack" onClickCapture={dropSecondClick}>
      <Tool title="See inside" summary="Blocks, rounds, timing and test vectors">
        <Inside {...props} />
      </Tool>
      <Tool title="Why don't my bytes match?" summary="Find the settings that another tool uses">
        <Mismatch {...props} />
      </Tool>
      <Tool title="Make or check a MAC" summary="The CMAC of this message, under this key">
        <Mac {...props} />
      </Tool>
    </div>
  );
}

/** Unfolding moves the headings, so the rest of a double click would land on another. */
function dropSecondClick(event: MouseEvent) {
  const isHeading = event.target instanceof Element && event.target.closest("h2");
  if (event.detail > 1 && isHeading) event.stopPropagation();
}

/** The tools sit at the foot of the first screen, so one would otherwise unfold unseen. */
function reveal(body: HTMLElement | null) {
  body?.scrollIntoView({ block: "nearest" });
}

/** Folded, a tool asks nothing of the server, but keeps what it was given. It loads on first use. */
function Tool({ children, ...words }: { title: string; summary: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  const [isUsed, setUsed] = useState(false);
  if (isOpen && !isUsed) setUsed(true);
  // Put away for a file or an envelope, it comes back folded, or the page would jump to it.
  useEffect(() => () => setOpen(false), []);
  return (
    <Fold {...words} isSection isExpanded={isOpen} onExpandedChange={setOpen}>
      <Activity mode={isOpen ? "visible" : "hidden"}>
        {isUsed && (
          <Deferred>
            <div className="tools__body" ref={reveal}>
              {children}
            </div>
          </Deferred>
        )}
      </Activity>
    </Fold>
  );
}

import { lazy, type ReactNode, useState } from "react";

import type { ToolProps } from "@/api/slots";
import { Deferred } from "@/ui/Deferred";
import { Fold } from "@/ui/Fold";

const Inside = lazy(async () => ({ default: (await import("@/features/inside")).InsidePanel }));
const Mismatch = lazy(async () => ({
  default: (await import("@/features/mismatch")).MismatchPanel,
}));

/** What unfolds beneath the workbench, to explain the message that is on it. */
export function Tools(props: ToolProps) {
  return (
    <div className="tools stack">
      <Tool title="See inside" summary="Blocks, rounds, timing and test vectors">
        <Inside {...props} />
      </Tool>
      <Tool title="Why don't my bytes match?" summary="Find the settings that another tool uses">
        <Mismatch {...props} />
      </Tool>
    </div>
  );
}

/** The tools sit at the foot of the first screen, so one would otherwise unfold unseen. */
function reveal(body: HTMLElement | null) {
  body?.scrollIntoView({ block: "nearest" });
}

/** Folded, a tool loads nothing and asks nothing of the server. */
function Tool({ children, ...words }: { title: string; summary: string; children: ReactNode }) {
  const [isOpen, setOpen] = useState(false);
  return (
    <Fold {...words} isSection isExpanded={isOpen} onExpandedChange={setOpen}>
      {isOpen && (
        <Deferred>
          <div className="tools__body" ref={reveal}>
            {children}
          </div>
        </Deferred>
      )}
    </Fold>
  );
}

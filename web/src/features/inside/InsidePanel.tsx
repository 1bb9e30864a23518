import { useState } from "react";

import type { ToolProps } from "@/api/slots";
import { Notice } from "@/ui/Notice";

import { Exports } from "./Exports";
import { ModeDiagram } from "./ModeDiagram";
import { Part } from "./Part";
import { type Message, useInside } from "./queries";
import { RoundTrace } from "./RoundTrace";
import { TimeSpent } from "./TimeSpent";
import "./InsidePanel.css";

/** The current message from within: its blocks, one block's rounds, its cost, and copies of it. */
export function InsidePanel({ direction, request, reply }: ToolProps) {
  const sent = reply && request;
  const message: Message | undefined = sent && { ...sent, direction };
  const { data: inside, failureReason, isPlaceholderData } = useInside(message);
  const [wanted, setWanted] = useState(0);

  if (failureReason) return <Notice tone="danger">{failureReason.message}</Notice>;
  if (!inside) {
    return message ? (
      <Notice tone="busy">Running the message on the board…</Notice>
    ) : (
      <Notice tone="info">Once the message has a result, its blocks are shown here.</Notice>
    );
  }

  const chosen = Math.max(Math.min(wanted, inside.blocks.length - 1), 0);
  const cipherInput = inside.blocks[chosen]?.cipher_input;
  return (
    <div className="inside stack" aria-busy={isPlaceholderData}>
      <ModeDiagram inside={inside} chosen={chosen} onChoose={setWanted} />
      {inside.traceable && cipherInput && (
        <RoundTrace inside={inside} number={chosen + 1} cipherInput={cipherInput} />
      )}
      {!inside.traceable && (
        <Part
          title="Rounds"
          note={
            inside.mode
              ? "This cipher's reference model does not show its rounds."
              : "A stream cipher has no block to follow, so no rounds are shown."
          }
        />
      )}
      <div className="inside__pair stack">
        <TimeSpent inside={inside} />
        <Exports direction={direction} request={sent} />
      </div>
    </div>
  );
}

import { Button } from "@/ui/Button";

import { originOf } from "./recognise";
import { fieldsInUse, hasSameSettings } from "./request";
import { type Result, reversing } from "./results";
import type { PanelProps } from "./useWork";

type Props = PanelProps & { results: Result[] };

/** Says whether the message to decrypt is one that this page made, where that matters. */
export function OriginNote(props: Props) {
  const words = props.draft.direction === "decrypt" && wordsFor(props);
  return (
    words && (
      <div className="message__origin note" role="status" aria-label="Origin">
        {words}
      </div>
    )
  );
}

function wordsFor({ draft, act, results }: Props) {
  const result = originOf(draft, results)?.result;
  if (!result) {
    const isLeftOver = fieldsInUse(draft).iv && draft.iv.origin === "drawn" && !draft.isIvPinned;
    return (
      isLeftOver && draft.data !== "" && "This page did not make it. The IV is an earlier result's."
    );
  }
  if (hasSameSettings(draft, reversing(draft, result))) {
    return "This page made it, so its settings are filled in.";
  }
  return (
    <>
      This page made it under other settings.
      <Button label="Use those" variant="quiet" onPress={() => act({ type: "reverse", result })} />
    </>
  );
}

import { Redo2, Undo2, X } from "lucide-react";

import { Button, IconButton } from "@/ui/Button";

import type { WorkProps } from "./useWork";
import "./NewsLine.css";

/** The one place that tells what just happened, and the way to undo it. */
export function NewsLine({ work: { news, steps, running, draft }, act }: WorkProps) {
  const unseen = running.find((file) => file === draft.parked.file?.content);
  const text = news?.text ?? (unseen && `${unseen.name} is still going through the board.`);
  return (
    <div className="news" data-kind={news ? news.kind : unseen && "note"}>
      <p role={news?.kind === "refusal" ? "alert" : "status"} aria-label="What happened">
        {text}
      </p>
      {news?.redo && (
        <Button icon={Redo2} label="Redo" variant="quiet" onPress={() => act({ type: "redo" })} />
      )}
      {steps.length > 0 && (
        <Button icon={Undo2} label="Undo" variant="quiet" onPress={() => act({ type: "undo" })} />
      )}
      {news && (
        <IconButton
          icon={X}
          label="Dismiss"
          onPress={() => act({ type: "tell", news: undefined })}
        />
      )}
    </div>
  );
}

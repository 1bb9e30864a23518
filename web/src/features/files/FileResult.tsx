import { deviceName } from "@/api/board";
import type { FileOutcome, Operation } from "@/api/types";
import { formatBytes } from "@/lib/format";
import { Notice } from "@/ui/Notice";

import { formatDuration } from "./pace";
import { hexPreview, previewOf } from "./preview";

export function FileResult({ outcome, operation }: { outcome: FileOutcome; operation: Operation }) {
  const { head, start, end, seconds } = outcome;
  const isWhole = head.length === end.size;
  const isPlaintext = operation === "decrypt" || operation === "open";
  const preview = isPlaintext ? previewOf(head, isWhole) : hexPreview(head);

  return (
    <>
      <div className="file__preview">
        <span className="legend">{isWhole ? "Result" : `First ${formatBytes(head.length)}`}</span>
        <output
          aria-label="Preview"
          aria-live="off"
          data-hex={!preview.isText || undefined}
          translate="no"
          tabIndex={0}
        >
          {preview.text}
        </output>
        <p className="note">
          {formatBytes(end.size)} · {deviceName(end.device)} · {formatDuration(seconds)}
        </p>
      </div>
      {operation === "encrypt" && end.tag && (
        <div className="file__tag">
          <span className="legend">Tag</span>
          <output aria-label="Tag" aria-live="off" translate="no">
            {end.tag}
          </output>
        </div>
      )}
      {start.warnings.map(({ code, detail }) => (
        // This one is true of most modes, so it must not shout.
        <Notice key={code} tone={code === "no_integrity" ? "info" : "caution"}>
          {detail}
        </Notice>
      ))}
    </>
  );
}

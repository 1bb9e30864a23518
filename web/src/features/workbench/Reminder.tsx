import { Download } from "lucide-react";

import { formatList } from "@/lib/format";
import { save } from "@/lib/save";
import { Button } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";

import { FIELD_NAMES } from "./choices";
import { neededFor, type Result } from "./results";
import type { WorkProps } from "./useWork";
import { unsaved } from "./work";
import "./Reminder.css";

/** Once a result has left the page, offers what decrypts it and only the page has. */
export function Reminder({ work, act, result }: WorkProps & { result: Result }) {
  const needed = neededFor(result);
  if (!work.taken.includes(result) || needed.length === 0) return null;

  const due = unsaved(work, result).map(({ field }) => FIELD_NAMES[field]);
  const key = needed.find(({ field }) => field === "key");
  // A message's tag has its own button.
  const offered = needed.filter(({ field }) => field !== "tag" || result.file);
  return (
    <div
      className="reminder"
      role="group"
      aria-label="To keep"
      data-due={due.length > 0 || undefined}
    >
      <p aria-live="polite">
        {due.length > 0
          ? `Keep the ${formatList(due)}, to decrypt this later.`
          : "You have what decrypts this."}
      </p>
      {key && (
        <Button
          icon={Download}
          label="Save key"
          variant="quiet"
          onPress={() => {
            save("key.hex", `${key.hex}\n`);
            act({ type: "save", text: key.text });
          }}
        />
      )}
      {offered.map(({ field, text }) => (
        <CopyButton
          key={field}
          label={`Copy ${FIELD_NAMES[field]}`}
          text={text}
          onCopied={() => act({ type: "save", text })}
        />
      ))}
    </div>
  );
}

import { useState } from "react";

import { Fold } from "@/ui/Fold";
import { Select } from "@/ui/Select";

import { BYTE_ORDERS, COUNTERS, options, PADDINGS } from "./choices";
import type { Draft } from "./draft";
import { fieldsInUse } from "./request";
import type { PanelProps } from "./useWork";

const FIELDS = ["byte_order", "counter", "padding"] as const;

/** The settings that most messages leave alone. They unfold by themselves to show an error. */
export function MoreSettings({ draft, act, errors }: PanelProps) {
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && FIELDS.some((field) => field in errors)) setOpen(true);
  const uses = fieldsInUse(draft);
  if (!FIELDS.some((field) => uses[field])) return null;

  return (
    <Fold title="More" summary={summarise(draft)} isExpanded={isOpen} onExpandedChange={setOpen}>
      <div className="chip__pair">
        {uses.byte_order && (
          <Select
            label="Byte order"
            options={options(BYTE_ORDERS, draft.cipher.byte_orders)}
            value={draft.byte_order}
            onChange={(byte_order) => act({ type: "set", values: { byte_order } })}
            error={errors.byte_order}
          />
        )}
        {uses.padding && (
          <Select
            label="Padding"
            options={options(PADDINGS)}
            value={draft.padding}
            onChange={(padding) => act({ type: "set", values: { padding } })}
            error={errors.padding}
          />
        )}
        {uses.counter && (
          <Select
            label="Counter"
            options={options(COUNTERS)}
            value={draft.counter}
            onChange={(counter) => act({ type: "set", values: { counter } })}
            error={errors.counter}
          />
        )}
      </div>
    </Fold>
  );
}

function summarise(draft: Draft): string {
  const uses = fieldsInUse(draft);
  return [
    uses.byte_order && BYTE_ORDERS[draft.byte_order].label,
    uses.padding && (draft.padding === "none" ? "no padding" : PADDINGS[draft.padding].label),
    uses.counter && `${draft.counter} counter`,
  ]
    .filter(Boolean)
    .join(" · ");
}

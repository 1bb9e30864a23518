import { useState } from "react";

import { formatSpan } from "@/lib/format";
import { Fold } from "@/ui/Fold";
import { Select } from "@/ui/Select";
import { TagLength } from "@/ui/TagLength";

import { tagSizes } from "./abilities";
import { BYTE_ORDERS, options, PADDINGS } from "./choices";
import { counterOf } from "./counter";
import { CounterSettings } from "./CounterSettings";
import type { Draft } from "./draft";
import { fieldsInUse, optionsInUse, tagBytesOf } from "./request";
import type { PanelProps } from "./useWork";

/** The settings that most messages leave alone. They unfold by themselves to show an error. */
export function MoreSettings(panel: PanelProps) {
  const { draft, act, errors } = panel;
  const fields = Object.keys(optionsInUse(draft)).filter((field) => field !== "mode");
  const [isOpen, setOpen] = useState(false);
  if (!isOpen && fields.some((field) => field in errors)) setOpen(true);
  if (fields.length === 0) return null;

  const uses = fieldsInUse(draft);
  return (
    <Fold title="More" summary={summarise(draft)} isExpanded={isOpen} onExpandedChange={setOpen}>
      <div className="chip__pair">
        {uses.tag_bytes && (
          <TagLength
            label="Tag length"
            sizes={tagSizes(draft.cipher, draft.mode)}
            value={tagBytesOf(draft)}
            onChange={(tag_bytes) => act({ type: "set", values: { tag_bytes } })}
            error={errors.tag_bytes}
          />
        )}
        {uses.byte_order && (
          <Select
            label="Byte order"
            options={options(BYTE_ORDERS, draft.cipher.byte_orders)}
            value={draft.byte_order}
            onChange={(byte_order) => act({ type: "set", values: { byte_order } })}
            error={errors.byte_order}
          />
        )}
        {uses.mode && (
          <Select
            label="Padding"
            options={options(PADDINGS)}
            value={draft.padding}
            onChange={(padding) => act({ type: "set", values: { padding } })}
            error={errors.padding}
          />
        )}
      </div>
      {uses.counter && <CounterSettings {...panel} />}
    </Fold>
  );
}

function summarise(draft: Draft): string {
  const uses = fieldsInUse(draft);
  const { width, offset, isWhole } = counterOf(draft);
  return [
    uses.tag_bytes && `${tagBytesOf(draft)}-byte tag`,
    uses.byte_order && BYTE_ORDERS[draft.byte_order].label,
    uses.mode && (draft.padding === "none" ? "no padding" : PADDINGS[draft.padding].label),
    uses.counter && `${draft.counter} counter${isWhole ? "" : ` in ${formatSpan(offset, width)}`}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

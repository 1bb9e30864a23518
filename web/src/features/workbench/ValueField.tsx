import type { ComponentProps } from "react";

import { BytesField } from "@/ui/BytesField";
import { InlineSelect } from "@/ui/Select";

import { ENCODINGS, FIELD_NAMES, options } from "./choices";
import type { ByteField } from "./request";
import type { PanelProps } from "./useWork";

interface Props {
  panel: PanelProps;
  field: ByteField;
}

type Looks = Omit<ComponentProps<typeof BytesField>, "value" | "onChange">;

/** A box for one of the draft's values, with its bytes or its fault beneath. */
export function ValueField({ panel, field, ...looks }: Props & Looks) {
  const { draft, act, readings, errors } = panel;
  return (
    <BytesField
      {...looks}
      value={draft[field].text}
      onChange={(text) => act({ type: "type", field, text })}
      reading={readings[field]}
      error={errors[field]}
    />
  );
}

/** "16 bytes, in hex", where the last word is a menu. */
export function EncodingNote({ panel: { draft, act }, field, size }: Props & { size?: string }) {
  return (
    <>
      {size ? `${size}, as` : "As"}{" "}
      <InlineSelect
        label={`Read the ${FIELD_NAMES[field]} as`}
        options={options(ENCODINGS)}
        value={draft[field].encoding}
        onChange={(encoding) => act({ type: "encoding", field, encoding })}
      />
    </>
  );
}

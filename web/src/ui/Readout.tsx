import { Text } from "react-aria-components";

import { formatBytes } from "@/lib/format";

import "./field.css";

/** How many bytes a field holds, the first of them in hex, and the form that spelt them. */
export interface Reading {
  length: number;
  hex: string;
  form?: string | null;
}

/** The line under a field that shows its bytes. It keeps its height while there are none. */
export function Readout({ reading }: { reading: Reading | undefined }) {
  const bytes = reading?.hex.match(/../g) ?? [];
  return (
    <Text slot="description" className="readout">
      {reading && (
        <>
          <span className="readout__count">{formatBytes(reading.length)}</span>{" "}
          {reading.form && <span>{reading.form} </span>}
          <span className="readout__bytes" translate="no">
            {bytes.join(" ")}
            {bytes.length < reading.length && " …"}
          </span>
        </>
      )}
    </Text>
  );
}

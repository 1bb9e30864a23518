import { Input, Label, SearchField } from "react-aria-components";

import type { BenchReport } from "@/api/types";
import "@/ui/field.css";
import { Select } from "@/ui/Select";

import { ANY, families, type Filter } from "./field";
import { KINDS } from "./looks";

const KIND_OPTIONS = [
  { id: ANY, label: "Any" },
  ...(["block", "stream", "authenticated"] as const).map((id) => ({ id, label: KINDS[id].text })),
] as const;
const KEY_OPTIONS = [0, 80, 128, 256].map((bits) => ({
  id: String(bits),
  label: bits ? `${bits} bits or more` : "Any",
}));

interface Props {
  report: BenchReport;
  filter: Filter;
  onChange: (filter: Filter) => void;
}

export function Filters({ report, filter, onChange }: Props) {
  const set = (part: Partial<Filter>) => onChange({ ...filter, ...part });
  return (
    <div className="compare__filters" role="search" aria-label="Cores">
      <SearchField className="field" value={filter.words} onChange={(words) => set({ words })}>
        <Label className="legend">Name</Label>
        <div className="field__box">
          <Input
            className="field__input"
            placeholder="simon serial"
            autoComplete="off"
            spellCheck={false}
          />
        </div>
      </SearchField>
      <Select
        label="Family"
        options={[{ id: ANY, label: "Any" }, ...families(report)]}
        value={filter.family}
        onChange={(family) => set({ family })}
      />
      <Select
        label="Kind"
        options={KIND_OPTIONS}
        value={filter.kind}
        onChange={(kind) => set({ kind })}
      />
      <Select
        label="Key size"
        options={KEY_OPTIONS}
        value={String(filter.keyBits)}
        onChange={(bits) => set({ keyBits: Number(bits) })}
      />
    </div>
  );
}

import type { LucideIcon } from "lucide-react";

import { Action } from "./Action";

interface Props<Id> {
  label: string;
  options: readonly { id: Id; label: string; icon: LucideIcon; isLit?: boolean }[];
  value: Id;
  onChange: (id: Id) => void;
}

/** A row of large buttons, one of which is down. */
export function Choice<Id extends string>({ label, options, value, onChange }: Props<Id>) {
  return (
    <div className="choice" role="group" aria-label={label}>
      {options.map(({ id, isLit, ...face }) => (
        <Action
          {...face}
          key={id}
          variant={isLit ? "lit" : "plain"}
          aria-pressed={id === value}
          onPress={() => onChange(id)}
        />
      ))}
    </div>
  );
}

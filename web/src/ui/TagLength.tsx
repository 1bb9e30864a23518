import { formatBytes } from "@/lib/format";

import { Select } from "./Select";

interface Props {
  label: string;
  /** Shortest first. */
  sizes: number[];
  value: number;
  /** Null is the whole tag. */
  onChange: (bytes: number | null) => void;
  error?: string;
}

export function TagLength({ sizes, onChange, ...props }: Props) {
  const whole = sizes.at(-1);
  return (
    <Select
      {...props}
      options={sizes.toReversed().map((id) => ({
        id,
        label: formatBytes(id),
        description: `${8 * id} bits${id === whole ? ", the whole tag" : ""}`,
      }))}
      onChange={(bytes) => onChange(bytes === whole ? null : bytes)}
    />
  );
}

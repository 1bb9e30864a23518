import { formatBytes, formatSpan } from "@/lib/format";
import { range } from "@/lib/range";
import { Select } from "@/ui/Select";

import { COUNTERS, options } from "./choices";
import { counterOf, resized } from "./counter";
import type { Options } from "./draft";
import type { PanelProps } from "./useWork";
import "./CounterSettings.css";

/** CTR's counter: its width, place and byte order, and a picture of it on the IV's own bytes. */
export function CounterSettings({ draft, act, errors, readings }: PanelProps) {
  const block = draft.cipher.block_bytes;
  const { width, offset, isWhole } = counterOf(draft);
  const fastest = draft.counter === "big" ? offset + width - 1 : offset;
  const bytes = readings.iv?.hex.match(/../g) ?? [];
  const set = (values: Partial<Options>) => act({ type: "set", values });
  const end = (place: number) =>
    place === 0 ? "The block's start" : place === block - width ? "The block's end" : undefined;

  return (
    <>
      <div className="chip__pair">
        <Select
          label="Counter width"
          options={range(1, block).map((id) => ({
            id,
            label: id === block ? "Whole block" : `${formatBytes(id)}, ${8 * id} bits`,
          }))}
          value={width}
          onChange={(bytes) => set(resized(draft, bytes))}
          error={errors.counter_bytes}
        />
        <Select
          label="Counter order"
          options={options(COUNTERS)}
          value={draft.counter}
          onChange={(counter) => set({ counter, counter_offset: isWhole ? null : offset })}
          error={errors.counter}
        />
        {!isWhole && (
          <Select
            label="Counter place"
            options={range(0, block - width).map((id) => ({
              id,
              label: formatSpan(id, width).replace("b", "B"),
              description: end(id),
            }))}
            value={offset}
            onChange={(counter_offset) => set({ counter_offset })}
            error={errors.counter_offset}
          />
        )}
      </div>
      <figure className="counter">
        <div aria-hidden translate="no">
          {range(0, block - 1).map((at) => (
            <span key={at} data-counts={(at >= offset && at < offset + width) || undefined}>
              <small>{at === fastest ? "+1" : at}</small>
              {bytes[at] ?? "··"}
            </span>
          ))}
        </div>
        <figcaption className="note">
          The IV is the first block. Each next one adds 1 at byte {fastest}
          {isWhole
            ? ", and carries through them all."
            : `. The count wraps within ${formatSpan(offset, width)}; the rest is a fixed nonce.`}
        </figcaption>
      </figure>
    </>
  );
}

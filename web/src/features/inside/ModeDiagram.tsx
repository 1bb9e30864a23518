import { ChevronLeft, ChevronRight } from "lucide-react";
import { useEffect, useRef } from "react";
import { ToggleButton } from "react-aria-components";

import { IconButton } from "@/ui/Button";

import { type Layout, layOut, type Row, unitOf } from "./layout";
import { Part } from "./Part";
import type { Block, Inside } from "./queries";
import "./ModeDiagram.css";

const BLOCKS_A_PAGE = 16;

interface Props {
  inside: Inside;
  chosen: number;
  onChoose: (index: number) => void;
}

/** The message on its mode's diagram: a table with one column for each block. */
export function ModeDiagram({ inside, chosen, onChoose }: Props) {
  const { blocks, block_count: count } = inside;
  const { caption, rows, wire } = layOut(inside);
  const unit = unitOf(inside);
  const first = chosen - (chosen % BLOCKS_A_PAGE);
  const columns = blocks
    .slice(first, first + BLOCKS_A_PAGE)
    .map((block, offset) => ({ block, index: first + offset }));
  const scroller = useRef<HTMLDivElement>(null);

  useEffect(() => {
    // Only sideways: `scrollIntoView` would also move the page.
    const box = scroller.current;
    const column = box?.querySelector<HTMLElement>("th[data-chosen]");
    const labels = box?.querySelector<HTMLElement>("td")?.offsetWidth ?? 0;
    if (!box || !column) return;
    const least = column.offsetLeft + column.offsetWidth - box.clientWidth;
    box.scrollLeft = Math.min(Math.max(box.scrollLeft, least), column.offsetLeft - labels);
  }, [chosen]);

  if (count === 0) {
    return (
      <Part title="Blocks" note={caption}>
        <p>An empty message has no blocks.</p>
      </Part>
    );
  }

  const stepper = (
    <div className="diagram__stepper">
      <IconButton
        icon={ChevronLeft}
        label={`Previous ${unit.toLowerCase()}`}
        onPress={() => onChoose((chosen + blocks.length - 1) % blocks.length)}
      />
      <span>
        {unit} {chosen + 1} of {count.toLocaleString("en")}
      </span>
      <IconButton
        icon={ChevronRight}
        label={`Next ${unit.toLowerCase()}`}
        onPress={() => onChoose((chosen + 1) % blocks.length)}
      />
    </div>
  );
  const remarks = [
    caption,
    inside.padding_bytes > 0 && "Padding is underlined.",
    count > blocks.length && `The first ${blocks.length} ${unit.toLowerCase()}s are shown.`,
  ];

  return (
    <Part title="Blocks" note={remarks.filter(Boolean).join(" ")} controls={stepper}>
      <div className="diagram" ref={scroller}>
        <table aria-label="The message, block by block">
          <thead>
            <tr>
              <td />
              {columns.map(({ index }) => (
                <th key={index} scope="col" data-chosen={index === chosen || undefined}>
                  <ToggleButton isSelected={index === chosen} onPress={() => onChoose(index)}>
                    {unit} {index + 1}
                  </ToggleButton>
                  {wire && index < count - 1 && <Wire {...wire} rows={rows.length} />}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {rows.map((row, number) => (
              <tr key={number} className={`diagram__${row.kind}`}>
                {"label" in row ? (
                  <th scope="row" className="legend">
                    {row.label}
                  </th>
                ) : (
                  <td />
                )}
                {columns.map(({ block, index }) => (
                  <td key={index} data-chosen={index === chosen || undefined}>
                    <Cell {...{ inside, row, block, index }} />
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </Part>
  );
}

function Cell(props: { inside: Inside; row: Row; block: Block; index: number }) {
  const { inside, row, block, index } = props;
  if (!("hex" in row)) {
    const face = { cipher: inside.inverse ? "Inverse cipher" : "Cipher", xor: "XOR", equals: "=" };
    return (
      <div className="diagram__step">
        <span>{face[row.kind]}</span>
      </div>
    );
  }
  const bytes = row.hex(block, index).match(/../g) ?? [];
  const isPlaintext = row.kind === "plaintext";
  // Padding ends with the last column, and may fill several.
  const firstPadding = (inside.block_count - index) * inside.block_bytes - inside.padding_bytes;
  const { counter_bytes: width, counter_offset: offset } = inside.message;
  const counts = (at: number) => at >= (offset ?? 0) && at < (offset ?? 0) + (width ?? 0);
  return (
    <div className="diagram__bytes">
      {bytes.map((byte, at) => (
        <span
          key={at}
          data-padding={(isPlaintext && at >= firstPadding) || undefined}
          data-counts={(row.kind === "inner" && counts(at)) || undefined}
          data-letter={isPlaintext ? letter(byte) : undefined}
        >
          {byte}
        </span>
      ))}
      {Array.from({ length: inside.block_bytes - bytes.length }, (_, at) => (
        <span key={`gap${at}`} />
      ))}
    </div>
  );
}

function letter(byte: string): string {
  const code = parseInt(byte, 16);
  return code >= 0x20 && code < 0x7f ? String.fromCharCode(code) : "·";
}

/** A row's height and the gap between two columns, in the proportions of the style sheet. */
const ROW = 40;
const GAP = 40;

function Wire({ from, to, label, rows }: NonNullable<Layout["wire"]> & { rows: number }) {
  const [start, end] = [(from + 0.5) * ROW, (to + 0.5) * ROW];
  return (
    <svg className="diagram__wire" viewBox={`0 0 ${GAP} ${rows * ROW}`} aria-hidden>
      <path d={`M0 ${start}H${GAP / 2}V${end}H${GAP - 1}m-5 -4l5 4l-5 4`} />
      {label && (
        <text x={GAP / 2 - 2} y={start - 6}>
          {label}
        </text>
      )}
    </svg>
  );
}

import { CircleCheck } from "lucide-react";
import { useState } from "react";

import { Notice } from "@/ui/Notice";
import { Segmented } from "@/ui/Segmented";

import { Avalanche } from "./Avalanche";
import { changedBits } from "./bits";
import { unitOf } from "./layout";
import { Part } from "./Part";
import { type Inside, type Rounds, useRounds } from "./queries";
import "./RoundTrace.css";

const PLACES = [
  { id: "block", label: "Block" },
  { id: "key", label: "Key" },
] as const;

const NOTATIONS: Record<Rounds["notation"], string> = {
  integers: "Words are integers, highest digit first.",
  bytes: "Bytes are in the message's order, first byte first.",
};

interface Props {
  inside: Inside;
  number: number;
  cipherInput: string;
}

/** One block's state and round keys, beside the spread of one flipped bit. */
export function RoundTrace({ inside, number, cipherInput }: Props) {
  const { cipher } = inside.message;
  const [choice, setChoice] = useState({ cipher, flip: "block" as "block" | "key", bit: 0 });
  // Another cipher may not have that bit.
  const { flip, bit } = choice.cipher === cipher ? choice : { ...choice, bit: 0 };
  const {
    data: trace,
    failureReason,
    isPlaceholderData,
  } = useRounds(inside, cipherInput, { flip, bit });

  const controls = (
    <div className="trace__flip">
      <span className="legend">Flip</span>
      <Segmented
        label="Flip a bit of the"
        options={PLACES}
        value={flip}
        onChange={(place) => setChoice({ cipher, flip: place, bit: 0 })}
      />
      <input
        type="range"
        aria-label="Bit to flip"
        max={(trace?.flippable_bits ?? 1) - 1}
        value={bit}
        onChange={(event) => setChoice({ cipher, flip, bit: event.target.valueAsNumber })}
      />
      <span className="trace__bit">bit {bit}</span>
    </div>
  );

  return (
    <Part
      title={`Rounds of ${unitOf(inside).toLowerCase()} ${number}`}
      note={`From the reference model: a core's state cannot be read. ${trace ? NOTATIONS[trace.notation] : ""}`}
      controls={controls}
    >
      {failureReason && <Notice tone="danger">{failureReason.message}</Notice>}
      {trace && (
        <>
          <div className="trace stack" aria-busy={isPlaceholderData}>
            <Table trace={trace} />
            <Avalanche rounds={trace.rounds} />
          </div>
          {trace.confirmed ? (
            <p className="trace__check">
              <CircleCheck aria-hidden />
              <span>
                The last round agrees with the board, which gave the bytes{" "}
                <code>{trace.board_output}</code>
              </span>
            </p>
          ) : (
            <Notice tone="danger" title="The board and the model disagree.">
              The board gave {trace.board_output}. Run speckbox doctor.
            </Notice>
          )}
        </>
      )}
    </Part>
  );
}

function Table({ trace: { words, rounds } }: { trace: Rounds }) {
  return (
    <div className="trace__table" role="group" aria-label="State and round keys" tabIndex={0}>
      <table>
        <thead>
          <tr>
            {["Round", "Round key", ...words, "Flipped"].map((name) => (
              <th key={name} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rounds.map(({ key, state, difference }, round) => (
            <tr key={round}>
              <th scope="row">{round || "in"}</th>
              <td className="trace__key">{key}</td>
              {state.map((word, at) => (
                <td key={at}>{word}</td>
              ))}
              <td>{changedBits(difference).length}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

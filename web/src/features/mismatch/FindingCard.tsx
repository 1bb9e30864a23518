import { Check, CircleCheck, CircleDashed, CornerLeftUp } from "lucide-react";

import type { Schemas } from "@/api/types";
import { formatBytes, formatSpan } from "@/lib/format";
import { Button } from "@/ui/Button";
import { Facts } from "@/ui/Facts";
import { Prose } from "@/ui/Prose";

type Finding = Schemas["Finding"];

interface Props {
  finding: Finding;
  isAdopted: boolean;
  canAdopt: boolean;
  onAdopt: () => void;
}

/** Settings that the board has run, and how they differ from the workbench's. */
export function FindingCard({ finding, isAdopted, canAdopt, onAdopt }: Props) {
  const { settings, differences, presets, adoptable } = finding;
  const isMatch = finding.output === finding.expected;
  const Icon = isMatch ? CircleCheck : CircleDashed;
  const title = isMatch ? "Confirmed on the board" : "Nearest, run on the board";
  const chosen = [
    settings.cipher,
    settings.mode,
    settings.byte_order,
    settings.counter &&
      `${settings.counter} counter in ${formatSpan(settings.counter_offset ?? 0, settings.counter_bytes ?? 0)}`,
    settings.tag_bytes && `${settings.tag_bytes}-byte tag`,
    settings.mode && `padding ${settings.padding}`,
  ];

  return (
    <article className="finding stack" aria-label={title} data-match={isMatch || undefined}>
      <p className="finding__title spread">
        <Icon aria-hidden />
        <strong>{title}</strong>
        <span className="note">{formatBytes(finding.agreeing_bytes)} equal</span>
      </p>
      {isMatch && !adoptable && (
        <p>No settings here give these very bytes. Change this in the other tool:</p>
      )}
      {differences.length > 0 && (
        <ul className="finding__differences">
          {differences.map(({ detail }) => (
            <li key={detail}>
              <Prose>{detail}</Prose>
            </li>
          ))}
        </ul>
      )}
      {!isMatch && <Parting finding={finding} />}
      <div className="spread">
        <div>
          <p className="finding__settings">{chosen.filter(Boolean).join(" · ")}</p>
          {presets.length > 0 && <p className="note">As in {presets.join(", or ")}</p>}
        </div>
        {adoptable && differences.length > 0 && (
          <Button
            icon={isAdopted ? Check : CornerLeftUp}
            label={isAdopted ? "Adopted" : "Adopt these settings"}
            // Unlike a disabled button, a pending one keeps the keyboard's focus.
            isPending={isAdopted}
            isDisabled={!canAdopt && !isAdopted}
            onPress={onAdopt}
          />
        )}
      </div>
    </article>
  );
}

const BYTES_BEFORE = 4;
const BYTES_AFTER = 4;

/** Both ciphertexts, around the first byte at which they part. */
function Parting({ finding: { output, expected, agreeing_bytes: same } }: { finding: Finding }) {
  const start = Math.max(same - BYTES_BEFORE, 0);
  const spaced = (hex: string, from: number, to: number) =>
    hex.slice(2 * from, 2 * to).replace(/../g, "$& ");
  const around = (hex: string) => (
    <>
      {start > 0 && "… "}
      {spaced(hex, start, same)}
      <mark>{spaced(hex, same, same + BYTES_AFTER).trim() || "ends"}</mark>
    </>
  );
  const facts = { Board: around(output), Theirs: around(expected) };
  return <Facts className="facts finding__parting" facts={facts} />;
}

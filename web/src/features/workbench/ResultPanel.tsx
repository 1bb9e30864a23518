import { CornerUpLeft } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";

import { deviceName } from "@/api/board";
import { isBare, type Reply } from "@/api/transform";
import type { Direction } from "@/api/types";
import { type Encoding, fromHex, write, type Written } from "@/lib/bytes";
import { formatBytes } from "@/lib/format";
import { Button } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { Notice } from "@/ui/Notice";
import { Segmented } from "@/ui/Segmented";
import { singleClick } from "@/ui/singleClick";

import { hasModes } from "./abilities";
import { BoardNotice } from "./BoardNotice";
import { ENCODINGS, options, SIDES } from "./choices";
import { Output } from "./Output";
import { cipherIdOf, operationOf } from "./request";
import { tagOf } from "./results";
import type { Answer } from "./useAnswer";
import type { PanelProps } from "./useWork";
import type { Verdict } from "./verdict";
import "./panel.css";
import "./ResultPanel.css";

const FIRST_VIEWS: Record<Direction, Encoding> = { encrypt: "hex", decrypt: "utf8" };
/** A stream cipher's output has no blocks, and is spaced only to be read. */
const STREAM_GROUP_BYTES = 16;

type Props = PanelProps & { answer: Answer; verdict: Verdict; children: ReactNode };

export function ResultPanel({ draft, act, answer, verdict, children }: Props) {
  const { result, isPending } = answer;
  const { direction, cipher } = draft;
  const operation = operationOf(draft);
  const isSealing = operation === "seal";
  const [views, setViews] = useState(FIRST_VIEWS);
  const view = isSealing ? "base64" : views[direction];
  const visible = result ?? answer.fading;
  const reply = visible?.reply;
  const shown = useMemo((): Written | undefined => {
    if (!reply) return undefined;
    return isSealing ? { text: reply.data, encoding: view } : write(fromHex(reply.data), view);
  }, [reply, view, isSealing]);
  const tag = visible && tagOf(visible);
  // The cipher's own caution stands beneath its name already.
  const warnings = reply?.warnings.filter(({ code }) => code !== "weak_cipher") ?? [];
  // Pending rather than disabled, so that a button keeps the keyboard's focus.
  const action = { isPending, isDisabled: !isPending && !result };
  const take = () => result && act({ type: "take", result });

  return (
    <section
      className="panel card result"
      aria-label="Result"
      data-stale={isPending || undefined}
      onCopy={take}
      onDragStart={take}
    >
      <div className="panel__head spread">
        <div className="panel__title">
          <h2>Result</h2>
          <span className="note">{SIDES[operation].output}</span>
        </div>
        {!isSealing && (
          <Segmented
            label="Show the result as"
            options={options(ENCODINGS)}
            value={view}
            onChange={(encoding) => setViews({ ...views, [direction]: encoding })}
          />
        )}
      </div>

      <div className="result__notices" aria-live="polite">
        <BoardNotice answer={answer} cipherId={cipherIdOf(draft)} />
        {verdict.prompt ? (
          <p className="result__prompt">{verdict.prompt}</p>
        ) : verdict.fault ? (
          <Notice tone="danger">{verdict.fault}</Notice>
        ) : (
          answer.problem && (
            <Notice tone="caution" title="No result.">
              Fix the field marked in red.
            </Notice>
          )
        )}
        {shown && shown.encoding !== view && (
          <Notice tone="caution" title="These bytes are not text, so they are shown as hex.">
            {operation === "decrypt" && `Check the ${draft.secret} and the other settings.`}
          </Notice>
        )}
      </div>

      <Output
        shown={shown}
        blockBytes={hasModes(cipher) ? cipher.block_bytes : STREAM_GROUP_BYTES}
        isCurrent={!isPending}
      />

      {tag && (
        <div className="result__tag">
          <span className="legend">Tag</span>
          <output aria-label="Tag" aria-live="off">
            {tag}
          </output>
          <CopyButton
            label="Copy tag"
            text={tag}
            onCopied={() => {
              take();
              act({ type: "save", text: tag });
            }}
            {...action}
          />
        </div>
      )}

      <div className="result__warnings" aria-live="polite">
        {warnings.map(({ code, detail }) => (
          // This one is true of most modes, so it must not shout.
          <Notice key={code} tone={code === "no_integrity" ? "info" : "caution"}>
            {detail}
          </Notice>
        ))}
      </div>

      <p className="result__source note">
        {isPending ? "Waiting for the board…" : reply && source(reply, isSealing)}
      </p>

      {children}

      <div className="panel__foot spread">
        <Button
          icon={CornerUpLeft}
          label="Move to input"
          variant="quiet"
          onClick={singleClick(() => result && act({ type: "move", result, shownAs: view }))}
          {...action}
        />
        <CopyButton label="Copy" text={shown?.text ?? ""} onCopied={take} {...action} />
      </div>
    </section>
  );
}

function source(reply: Reply, isSealing: boolean): string {
  const { data, device, timing } = reply;
  const size = isSealing
    ? `${data.length.toLocaleString("en")} characters`
    : `${formatBytes(data.length / 2)}${isBare(reply) ? "" : ", verified"}`;
  return `${size} · ${deviceName(device)} · ${Math.ceil(timing.total_ms).toLocaleString("en")} ms`;
}

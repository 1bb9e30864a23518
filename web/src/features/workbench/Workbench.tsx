import { useImperativeHandle, useRef } from "react";
import { flushSync } from "react-dom";

import { useCiphers } from "@/api/board";
import { isBare } from "@/api/transform";
import type { Cipher } from "@/api/types";
import { Deferred } from "@/ui/Deferred";
import { DropTarget } from "@/ui/DropTarget";
import { Notice } from "@/ui/Notice";

import { canSeal, pickCipher } from "./abilities";
import { ChipPanel } from "./ChipPanel";
import type { Edit } from "./edits";
import { MessagePanel } from "./MessagePanel";
import { toCall, toSettings } from "./request";
import { ResultPanel } from "./ResultPanel";
import type { Slots } from "./slots";
import { Toolbar } from "./Toolbar";
import { useDraft } from "./useDraft";
import { useFileChoice } from "./useFileChoice";
import { useReadings } from "./useReadings";
import { useResult } from "./useResult";
import { judge } from "./verdict";
import "./Workbench.css";

/** Message, chip and result, in the order the bytes travel. */
export function Workbench(slots: Slots) {
  const { data: ciphers = [], failureReason } = useCiphers();
  const first = pickCipher(ciphers);

  if (first) return <Bench {...slots} ciphers={ciphers} first={first} />;
  return failureReason && <Notice tone="danger">{failureReason.message}</Notice>;
}

function Bench({
  ciphers,
  first,
  FileRunner,
  Tools,
  ref,
}: Slots & { ciphers: Cipher[]; first: Cipher }) {
  const { draft, revision, edit: apply } = useDraft(first);
  const files = useFileChoice(apply);
  const messageBox = useRef<HTMLTextAreaElement>(null);
  const edit = (change: Edit) => {
    if (files.refusal) files.dismiss();
    apply(change);
  };

  useImperativeHandle(ref, () => ({
    tryCipher(id, wanted) {
      const cipher = ciphers.find((each) => each.id === id);
      const mode = cipher?.modes.find((each) => each === wanted);
      if (!cipher) return;
      flushSync(() => {
        if (!canSeal(cipher)) edit({ type: "envelope", isEnvelope: false });
        edit({ type: "cipher", cipher });
        if (mode) edit({ type: "mode", mode });
      });
      messageBox.current?.focus();
    },
  }));

  // Sealing takes a cipher that can; opening leaves the choice, and a drawn key, alone.
  const call = toCall(draft);
  const { operation } = call;
  const sealer = operation === "seal" && !canSeal(draft.cipher) && pickCipher(ciphers, canSeal);
  if (sealer) apply({ type: "cipher", cipher: sealer });

  const result = useResult(draft, revision);
  const readings = useReadings(draft, revision);
  const answer = result.answer?.operation === operation ? result.answer : undefined;
  const verdict = judge(draft, readings, answer?.problem);
  const panel = { draft, edit, readings, errors: verdict.errors };

  return (
    <div className="workbench">
      <DropTarget label="Drop a file to make it the message" onDrop={files.choose} />
      <Toolbar {...panel} ciphers={ciphers} />
      {files.refusal && <Notice tone="danger">{files.refusal}</Notice>}
      <div className="workbench__path">
        <MessagePanel {...panel} boxRef={messageBox} onFile={(file) => files.choose([file])} />
        <ChipPanel {...panel} ciphers={ciphers} />
        {draft.file ? (
          <Deferred>
            <FileRunner
              file={draft.file.content}
              operation={operation}
              settings={toSettings(draft)}
              onClose={() => {
                flushSync(() => edit({ type: "file", file: undefined }));
                messageBox.current?.focus();
              }}
            />
          </Deferred>
        ) : (
          <ResultPanel {...panel} result={{ ...result, answer }} verdict={verdict} />
        )}
      </div>
      {!draft.file && !draft.isEnvelope && (
        <Tools
          direction={draft.direction}
          request={call.body}
          reply={result.isCurrent && isBare(answer?.reply) ? answer.reply : undefined}
          onAdopt={(settings) => {
            const cipher = ciphers.find(({ id }) => id === settings.cipher);
            if (cipher) edit({ type: "adopt", settings, cipher });
          }}
        />
      )}
    </div>
  );
}

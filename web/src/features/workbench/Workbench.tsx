import { Activity, type ComponentType, type Ref, useImperativeHandle, useRef } from "react";
import { flushSync } from "react-dom";

import { useCiphers, usePrepared } from "@/api/board";
import type { FilePanelProps, ToolProps } from "@/api/slots";
import { isBare } from "@/api/transform";
import type { Cipher } from "@/api/types";
import { Notice } from "@/ui/Notice";

import { pickCipher, usableModes } from "./abilities";
import { ChipPanel } from "./ChipPanel";
import { chooseFile } from "./chooseFile";
import { BOTH_DIRECTIONS } from "./draft";
import { FileSlot } from "./FileSlot";
import { KeptList } from "./KeptList";
import { MessagePanel } from "./MessagePanel";
import { Reminder } from "./Reminder";
import { cipherIdOf, toCall } from "./request";
import { ResultPanel } from "./ResultPanel";
import { resultFor } from "./results";
import { Toolbar } from "./Toolbar";
import { useAnswer } from "./useAnswer";
import { useLink } from "./useLink";
import { useReadings } from "./useReadings";
import { useWork } from "./useWork";
import { judge } from "./verdict";
import { known } from "./work";
import "./Workbench.css";

/** What the app can ask of the workbench. */
export interface WorkbenchHandle {
  /** Chooses that cipher, and that mode if the cipher has it. The message stays. */
  tryCipher: (cipher: string, mode: string) => void;
  /** Makes a file the message. */
  chooseFile: (files: File[]) => void;
}

interface Slots {
  ref?: Ref<WorkbenchHandle>;
  FileRunner: ComponentType<FilePanelProps>;
  Tools: ComponentType<ToolProps>;
}

/** Message, chip and result, in the order the bytes travel. */
export function Workbench(slots: Slots) {
  const { data: ciphers = [], failureReason } = useCiphers();
  const first = pickCipher(ciphers);

  if (first) return <Bench {...slots} ciphers={ciphers} first={first} />;
  return failureReason && <Notice tone="danger">{failureReason.message}</Notice>;
}

function Bench(props: Slots & { ciphers: Cipher[]; first: Cipher }) {
  const { ciphers, first, FileRunner, Tools, ref } = props;
  const { work, act } = useWork(first, ciphers);
  const { draft } = work;
  const results = known(work);
  const messageBox = useRef<HTMLTextAreaElement>(null);
  const choose = (files: File[]) => void chooseFile(files, results).then(act);
  const actAndFocus: typeof act = (action) => {
    flushSync(() => act(action));
    messageBox.current?.focus();
  };

  useLink(ciphers, act);
  usePrepared(cipherIdOf(draft));
  useImperativeHandle(ref, () => ({
    chooseFile: choose,
    tryCipher(id, wanted) {
      const cipher = ciphers.find((each) => each.id === id);
      const mode = cipher?.modes.find((each) => each === wanted);
      if (cipher) actAndFocus({ type: "try", cipher, mode });
    },
  }));

  const earlier = resultFor(draft, results);
  const onBoard = ciphers
    .filter(({ available }) => available)
    .map((cipher) => [cipher.id, ...usableModes(cipher)].join());
  const answer = useAnswer(draft, earlier?.reply && earlier, onBoard);
  const shown = earlier ?? answer.result;
  const readings = useReadings(draft);
  const verdict = judge(draft, readings, answer.problem);
  const panel = { draft, act, readings, errors: verdict.errors };
  const reply = answer.result?.reply;

  return (
    <div
      className="workbench"
      onCopy={() => act({ type: "save", text: String(window.getSelection()) })}
    >
      <Toolbar work={work} act={act} ciphers={ciphers} shown={shown} />
      <div className="workbench__path">
        <MessagePanel
          {...panel}
          results={results}
          boxRef={messageBox}
          onFile={(file) => choose([file])}
        />
        <ChipPanel {...panel} ciphers={ciphers} />
        {!draft.file && (
          <ResultPanel {...panel} answer={answer} verdict={verdict}>
            {shown && <Reminder work={work} act={act} result={shown} />}
          </ResultPanel>
        )}
        {BOTH_DIRECTIONS.map((direction) => (
          <FileSlot
            key={direction}
            {...{ work, act, direction, FileRunner }}
            onClose={() => actAndFocus({ type: "file", file: undefined })}
          />
        ))}
      </div>
      <KeptList work={work} act={act} shown={shown} />
      <Activity mode={draft.file || draft.isEnvelope ? "hidden" : "visible"}>
        <Tools
          direction={draft.direction}
          cipher={draft.cipher}
          request={toCall(draft).body}
          reply={isBare(reply) ? reply : undefined}
          onAdopt={(settings) => {
            const cipher = ciphers.find(({ id }) => id === settings.cipher);
            if (cipher) act({ type: "adopt", settings, cipher });
          }}
        />
      </Activity>
    </div>
  );
}

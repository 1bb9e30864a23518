import { FileIcon, Paperclip } from "lucide-react";
import type { Ref } from "react";
import { Label, TextArea, TextField } from "react-aria-components";

import type { Operation } from "@/api/types";
import { formatBytes } from "@/lib/format";
import { Button } from "@/ui/Button";
import { FieldError } from "@/ui/FieldError";
import { FilePicker } from "@/ui/FilePicker";
import { Readout } from "@/ui/Readout";
import { SECRET_INPUT } from "@/ui/secretInput";
import { Segmented } from "@/ui/Segmented";

import { ENCODINGS, options, SIDES } from "./choices";
import { OriginNote } from "./OriginNote";
import { operationOf } from "./request";
import type { Result } from "./results";
import type { PanelProps } from "./useWork";
import "./panel.css";
import "./MessagePanel.css";

const PLACEHOLDERS: Record<Operation, string> = {
  encrypt: "Type or paste a message, or drop a file",
  seal: "Type or paste a message, or drop a file",
  decrypt: "Paste a ciphertext or an envelope",
  open: "Paste an envelope",
};

type Props = PanelProps & {
  results: Result[];
  onFile: (file: File) => void;
  boxRef: Ref<HTMLTextAreaElement>;
};

/** The message, typed or in a file. */
export function MessagePanel({ results, onFile, boxRef, ...panel }: Props) {
  const { draft, act, errors, readings } = panel;
  const operation = operationOf(draft);
  const isOpening = operation === "open";
  const file = draft.file?.content;
  const error = file ? undefined : errors.data;
  return (
    <TextField
      className="panel card panel--message"
      value={draft.data}
      onChange={(data) => act({ type: "message", data })}
      isInvalid={error !== undefined}
      validationBehavior="aria"
    >
      <div className="panel__head spread">
        <div className="panel__title">
          <Label>Message</Label>
          <span className="note">{SIDES[operation].input}</span>
        </div>
        {!isOpening && !file && (
          <Segmented
            label="Read the message as"
            options={options(ENCODINGS)}
            value={draft.encoding}
            onChange={(encoding) => act({ type: "set", values: { encoding } })}
          />
        )}
      </div>
      <TextArea
        ref={boxRef}
        className={`panel__data panel__data--${isOpening ? "base64" : draft.encoding}`}
        placeholder={PLACEHOLDERS[operation]}
        hidden={file !== undefined}
        {...SECRET_INPUT}
      />
      {file && (
        <div className="message__file">
          <FileIcon aria-hidden />
          <bdi>{file.name}</bdi>
          <span className="note">{formatBytes(file.size)}</span>
        </div>
      )}
      <OriginNote {...panel} results={results} />
      <div className="panel__foot spread message__foot">
        <FieldError>{error}</FieldError>
        {!file && error === undefined && (
          <Readout reading={isOpening ? undefined : readings.data} />
        )}
        <FilePicker onPick={onFile}>
          <Button icon={Paperclip} label="File" aria-label="Choose a file" variant="quiet" />
        </FilePicker>
      </div>
    </TextField>
  );
}

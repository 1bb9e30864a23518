import { CircleStop, Download, FileIcon, Play, RotateCw, X } from "lucide-react";
import { useState } from "react";
import { VisuallyHidden } from "react-aria-components";

import { reworded } from "@/api/advice";
import type { FilePanelProps } from "@/api/slots";
import { save } from "@/lib/save";
import { Button, IconButton } from "@/ui/Button";
import { Notice } from "@/ui/Notice";
import { singleClick } from "@/ui/singleClick";

import { FileProgress } from "./FileProgress";
import { FileResult } from "./FileResult";
import { resultName } from "./names";
import { useFileRun } from "./useFileRun";
import "./FilePanel.css";

const WORDS = {
  encrypt: {
    verb: "Encrypt",
    doing: "Encrypting",
    hint: "The download is bare ciphertext. To decrypt it you will need these settings too.",
  },
  decrypt: {
    verb: "Decrypt",
    doing: "Decrypting",
    hint: "Give the key, IV and settings that this file was encrypted with.",
  },
  seal: {
    verb: "Seal",
    doing: "Sealing",
    hint: "The download is an envelope: the key or passphrase alone opens it.",
  },
  open: {
    verb: "Open",
    doing: "Opening",
    hint: "Give the key or passphrase. The envelope holds the rest.",
  },
};

const KEPT = "The settings have changed. The result of the earlier ones is kept below.";

/** A file's way through the board. Another file starts afresh, and cancels this one. */
export function FilePanel(props: FilePanelProps) {
  const { file } = props.job;
  const [shown, setShown] = useState({ file, count: 0 });
  if (shown.file !== file) setShown({ file, count: shown.count + 1 });
  return <OneFile key={shown.count} {...props} />;
}

function OneFile(props: FilePanelProps) {
  const { job, cipherId, prompt, onClose, children } = props;
  const { run, start, cancel } = useFileRun(props);
  const running = run?.phase === "running" ? run : undefined;
  // How a run ended is told only while the job is still the one that ended so.
  const ended = JSON.stringify(run?.job) === JSON.stringify(job) ? run : undefined;
  const outcome = running ? undefined : props.outcome;
  const { file, operation } = running?.job ?? job;
  const { verb, doing, hint } = WORDS[operation];
  const name = resultName(file.name, operation);

  function body() {
    if (running)
      return <FileProgress {...running} label={doing} cipherId={cipherId} size={file.size} />;
    if (outcome) return <FileResult outcome={outcome} operation={operation} />;
    if (ended?.phase === "failed") {
      return (
        <Notice tone="danger" title="No result.">
          {reworded(ended.detail, " (under More)")}
        </Notice>
      );
    }
    if (ended?.phase === "cancelled")
      return <p className="file__hint">Cancelled. Nothing was kept.</p>;
    return <p className="file__hint">{prompt ?? (run?.phase === "finished" ? KEPT : hint)}</p>;
  }

  return (
    <section className="file card" aria-label="File">
      <div className="file__head">
        <FileIcon aria-hidden />
        <div>
          <h2 translate="no">{name}</h2>
          <p className="note">
            from <bdi translate="no">{file.name}</bdi>
          </p>
        </div>
        <IconButton icon={X} label="Close the file" onPress={onClose} />
      </div>

      <div className="file__body stack">
        {body()}
        {outcome && children}
      </div>

      <VisuallyHidden elementType="p" aria-live="polite">
        {outcome && "The file is ready to download."}
      </VisuallyHidden>

      <div className="file__foot spread" data-running={running && true}>
        {/* One button throughout, so that it keeps the keyboard's focus. */}
        <Button
          {...(running
            ? { icon: CircleStop, label: "Cancel", onClick: singleClick(cancel) }
            : {
                icon: outcome ? RotateCw : Play,
                label: outcome ? `${verb} again` : `${verb} file`,
                isDisabled: prompt !== undefined,
                onClick: singleClick(start),
              })}
        />
        {outcome && (
          <Button
            icon={Download}
            label="Download"
            onClick={singleClick(() => save(name, outcome.content))}
          />
        )}
      </div>
    </section>
  );
}

import { useMutation } from "@tanstack/react-query";
import { SearchCheck } from "lucide-react";
import { useState } from "react";

import { reworded } from "@/api/advice";
import { useBuildStep } from "@/api/board";
import { client, unwrap } from "@/api/client";
import type { ToolProps } from "@/api/slots";
import type { Schemas } from "@/api/types";
import { Button } from "@/ui/Button";
import { BytesField } from "@/ui/BytesField";
import { Facts } from "@/ui/Facts";
import { Notice } from "@/ui/Notice";
import { Prose } from "@/ui/Prose";

import { FindingCard } from "./FindingCard";
import "./MismatchPanel.css";

const TRIED = {
  Order: "Bytes, words, whole blocks, the counter",
  Settings: "Mode, padding, tag length, a cut or filled key, a like cipher",
  Message: "A last newline, CRLF, hex taken as text",
  Framing: "An IV in front, a zero IV, a tag behind, lost zeros",
};

/** Takes another tool's output, and finds the settings under which the board gives the same. */
export function MismatchPanel({ direction, request, onAdopt }: ToolProps) {
  const [expected, setExpected] = useState("");
  // Which finding was adopted, and the question that the workbench asked once it had been.
  const [adopted, setAdopted] = useState<{ index: number; asked?: string }>();
  const search = useMutation({
    mutationFn: (body: Schemas["MismatchRequest"]) =>
      unwrap(client.POST("/api/v1/mismatch", { body })),
  });
  const buildStep = useBuildStep(search.isPending, request.cipher);
  const question = { ...request, direction, expected };
  const asked = JSON.stringify(question);
  if (adopted && !adopted.asked) setAdopted({ ...adopted, asked });
  const isCurrent = JSON.stringify(search.variables) === asked;
  const inUse = adopted?.asked === asked ? adopted.index : undefined;
  const { data: report } = search;
  const isStale = report !== undefined && !isCurrent && inUse === undefined;
  const error = isCurrent ? search.error : null;
  const fieldError = error?.problem?.field === "expected" ? error.message : undefined;
  const findings = report?.nearest ? [report.nearest] : (report?.matches ?? []);

  return (
    <div className="mismatch stack">
      <div className="mismatch__ask stack">
        <p>
          Give Speckbox the key, IV and message that the other tool or device had, then paste what
          it made of them.
        </p>
        <BytesField
          label="Their output"
          note="hex, base64 or text"
          value={expected}
          onChange={(value) => {
            setExpected(value);
            search.reset();
          }}
          error={fieldError}
        />
        <Button
          icon={SearchCheck}
          label="Find the difference"
          isPending={search.isPending}
          onPress={() => {
            setAdopted(undefined);
            search.mutate(question);
          }}
        />
      </div>

      <div className="mismatch__answer stack" data-stale={isStale || undefined}>
        <div className="stack" role="status" aria-label="Outcome of the search">
          {isStale && (
            <Notice tone="caution" title="Stale.">
              The message or its settings have changed since this search. Search again.
            </Notice>
          )}
          {search.isPending && (
            <Notice tone="busy">{buildStep ?? "Trying the known differences…"}</Notice>
          )}
          {report &&
            (report.matches.length > 0 || isStale ? (
              <p className="mismatch__summary">
                <Prose>{report.summary}</Prose>
              </p>
            ) : (
              <Notice tone="caution">
                <Prose>{report.summary}</Prose>
              </Notice>
            ))}
        </div>
        {error && !fieldError && (
          <Notice tone="danger">{reworded(error.message, " (under More)")}</Notice>
        )}
        {!report && !error && !search.isPending && (
          <Facts className="facts mismatch__tried" label="What the search tries" facts={TRIED} />
        )}
        {findings.map((finding, index) => (
          <FindingCard
            key={index}
            finding={finding}
            isAdopted={inUse === index}
            // A finding leaves out what it did not change, so it fits only its own question.
            canAdopt={isCurrent}
            onAdopt={() => {
              setAdopted({ index });
              onAdopt(finding.settings);
            }}
          />
        ))}
      </div>
    </div>
  );
}

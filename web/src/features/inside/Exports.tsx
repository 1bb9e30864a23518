import { useMutation } from "@tanstack/react-query";
import { Download } from "lucide-react";

import { client, unwrap } from "@/api/client";
import { authHeaders } from "@/api/token";
import type { CipherRequest, Direction, Schemas } from "@/api/types";
import { save } from "@/lib/save";
import { Button } from "@/ui/Button";
import { CopyButton } from "@/ui/CopyButton";
import { Notice } from "@/ui/Notice";

import { curlCommand } from "./curl";
import { Part } from "./Part";

type Format = Schemas["VectorsRequest"]["format"];

const FORMATS = [
  { format: "jsonl", label: "JSON Lines", use: "For speckbox verify" },
  { format: "rsp", label: "NIST .rsp", use: "For a harness that reads CAVP responses" },
  { format: "c", label: "C arrays", use: "A header for firmware tests" },
  { format: "readmemh", label: "$readmemh", use: "A memory file for a Verilog test bench" },
] as const;

interface Props {
  direction: Direction;
  /** Undefined while there is no result to take away. */
  request: CipherRequest | undefined;
}

/** The request as a command, and test vectors with its settings. */
export function Exports({ direction, request }: Props) {
  const vectors = useMutation({
    mutationFn: ({ request, format }: { request: CipherRequest; format: Format }) =>
      unwrap(client.POST("/api/v1/inside/vectors", { body: { ...request, direction, format } })),
    onSuccess: ({ filename, text }) => save(filename, text),
  });
  // A refusal is of the request that it answered.
  const isCurrent = JSON.stringify(vectors.variables?.request) === JSON.stringify(request);
  const url = `${window.location.origin}/api/v1/${direction}`;
  const needsToken = "Authorization" in authHeaders();

  return (
    <Part
      title="Take it with you"
      note="Each holds this key and message. The board adds seven drawn cases to a file of test vectors."
    >
      <ul className="exports">
        <li>
          <span>This request, for a POSIX shell</span>
          <CopyButton
            label="Copy as curl"
            text={request ? curlCommand(url, request, needsToken) : ""}
            isDisabled={!request}
          />
        </li>
        {FORMATS.map(({ format, label, use }) => (
          <li key={format}>
            <span>{use}</span>
            <Button
              icon={Download}
              label={label}
              variant="quiet"
              isDisabled={!request}
              isPending={vectors.isPending}
              onPress={() => request && vectors.mutate({ request, format })}
            />
          </li>
        ))}
      </ul>
      {isCurrent && vectors.error && <Notice tone="danger">{vectors.error.message}</Notice>}
    </Part>
  );
}

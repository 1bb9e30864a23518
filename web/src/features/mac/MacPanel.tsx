import { CircleCheck } from "lucide-react";
import { useState } from "react";

import { reworded } from "@/api/advice";
import { deviceName, useBuildStep } from "@/api/board";
import { client, unwrap } from "@/api/client";
import type { ToolProps } from "@/api/slots";
import type { Schemas } from "@/api/types";
import { useLatest } from "@/api/useLatest";
import { BytesField } from "@/ui/BytesField";
import { CopyButton } from "@/ui/CopyButton";
import { Notice } from "@/ui/Notice";
import { TagLength } from "@/ui/TagLength";

import "./MacPanel.css";

/** The CMAC of the workbench's message under its cipher and key, and a check of another's. */
export function MacPanel({ cipher, request }: ToolProps) {
  const [wanted, setWanted] = useState<number | null>(null);
  const [tag, setTag] = useState("");
  const sizes = cipher.mac_sizes;
  const tag_bytes = sizes.find((size) => size === wanted) ?? Math.max(...sizes);
  const { byte_order, key, key_encoding, data, input_encoding } = request;
  const message = {
    cipher: cipher.id,
    byte_order,
    key,
    key_encoding,
    data,
    input_encoding,
    tag_bytes,
  };

  const obstacle =
    sizes.length === 0
      ? `${cipher.name} has no CMAC. Choose a block cipher with a 64- or 128-bit block, such as AES.`
      : key === undefined && "A MAC takes a key, not a passphrase. Choose Key above.";
  const made = useMac(obstacle ? undefined : message);
  const checked = useMac(made.reply && tag.trim() ? { ...message, tag } : undefined);
  const buildStep = useBuildStep(made.isPending, cipher.id);
  if (obstacle) return <Notice tone="info">{obstacle}</Notice>;

  return (
    <div className="mac stack">
      <div className="stack">
        <p>
          The message above goes through {cipher.name} under its key. The mode, IV and padding play
          no part.
        </p>
        <TagLength label="MAC length" sizes={sizes} value={tag_bytes} onChange={setWanted} />
      </div>

      <div className="stack">
        <div className="field">
          <span className="legend">CMAC</span>
          <div className="spread">
            <output aria-label="CMAC" aria-live="off" aria-busy={made.isPending} translate="no">
              {made.reply?.tag}
            </output>
            <CopyButton label="Copy MAC" text={made.reply?.tag ?? ""} isDisabled={!made.reply} />
          </div>
          {made.fault ? (
            <Notice tone="danger">{made.fault}</Notice>
          ) : (
            <p className="note">
              {made.reply ? deviceName(made.reply.device) : (buildStep ?? "Waiting for the board…")}
            </p>
          )}
        </div>
        <div>
          <BytesField
            label="MAC to check"
            note="hex"
            value={tag}
            onChange={setTag}
            error={checked.fault}
          />
          <p className="mac__verdict" role="status" aria-label="Outcome of the check">
            {checked.reply && (
              <>
                <CircleCheck aria-hidden /> It matches this message and key.
              </>
            )}
          </p>
        </div>
      </div>
    </div>
  );
}

/** The server's answer to this very request, never to an earlier one. */
function useMac(body: Schemas["MacRequest"] | undefined) {
  const { data, failureReason, isFetching } = useLatest(body, {
    enabled: body !== undefined,
    placeholderData: undefined,
    queryFn: ({ signal }) => body && unwrap(client.POST("/api/v1/mac", { body, signal })),
  });
  const fault = failureReason?.message.replace("tag_bytes", "MAC length");
  return { reply: data, fault: fault && reworded(fault), isPending: isFetching };
}

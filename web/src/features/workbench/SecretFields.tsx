import { FileKey, Shuffle } from "lucide-react";

import { formatBytes } from "@/lib/format";
import { IconButton } from "@/ui/Button";
import { FilePicker } from "@/ui/FilePicker";
import { SecretField } from "@/ui/SecretField";
import { Segmented } from "@/ui/Segmented";

import { options, SECRETS } from "./choices";
import { SALT_BYTES } from "./draft";
import { loadKeyFile } from "./keyFile";
import { fieldsInUse } from "./request";
import type { PanelProps } from "./useWork";
import { EncodingNote, ValueField } from "./ValueField";

/** The key, or a passphrase and its salt. */
export function SecretFields(panel: PanelProps) {
  const { draft, act, errors } = panel;
  const uses = fieldsInUse(draft);
  const isEncrypting = draft.direction === "encrypt";
  const keySize = uses.cipher ? `${draft.cipher.key_sizes.join(" or ")} bytes` : undefined;
  return (
    <>
      <div className="field">
        <div className="field__head">
          <Segmented
            label="Secret"
            size="legend"
            options={options(SECRETS)}
            value={draft.secret}
            onChange={(secret) => act({ type: "set", values: { secret } })}
          />
          <div className="note">
            {uses.key && <EncodingNote panel={panel} field="key" size={keySize} />}
          </div>
        </div>
        {uses.key ? (
          <ValueField panel={panel} field="key" label="Key" isLabelHidden>
            <FilePicker onPick={(file) => void loadKeyFile(file).then(act)}>
              <IconButton icon={FileKey} label="Load a key file" />
            </FilePicker>
            {uses.cipher && (
              <IconButton
                icon={Shuffle}
                label="Random key"
                onPress={() => act({ type: "draw", field: "key" })}
              />
            )}
          </ValueField>
        ) : (
          <SecretField
            label="Passphrase"
            isLabelHidden
            value={draft.passphrase}
            onChange={(text) => act({ type: "type", field: "passphrase", text })}
            description={describe(draft.passphrase)}
            error={errors.passphrase}
          />
        )}
      </div>
      {uses.salt && (
        <ValueField
          panel={panel}
          field="salt"
          label="Salt"
          note={`${formatBytes(SALT_BYTES)}, ${isEncrypting ? "needed to decrypt" : "in hex"}`}
          placeholder={isEncrypting ? undefined : "The salt that encryption gave"}
        >
          {isEncrypting && (
            <IconButton
              icon={Shuffle}
              label="Random salt"
              onPress={() => act({ type: "draw", field: "salt" })}
            />
          )}
        </ValueField>
      )}
    </>
  );
}

/** A passphrase is never trimmed, and a masked box hides a stray space. */
function describe(passphrase: string): string {
  return passphrase === passphrase.trim()
    ? "scrypt turns it into the key"
    : "It starts or ends with a space, which counts";
}

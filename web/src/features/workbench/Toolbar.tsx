import { Bookmark, Link } from "lucide-react";

import { usePresets } from "@/api/presets";
import type { Cipher, Preset } from "@/api/types";
import { CopyButton } from "@/ui/CopyButton";
import { Menu } from "@/ui/Menu";
import { Segmented } from "@/ui/Segmented";
import { Switch } from "@/ui/Switch";

import { canSeal, pickCipher } from "./abilities";
import { DIRECTIONS, options } from "./choices";
import { writeLink } from "./link";
import { NewsLine } from "./NewsLine";
import type { Result } from "./results";
import type { WorkProps } from "./useWork";

type Props = WorkProps & { ciphers: Cipher[]; shown: Result | undefined };

const LINK_COPIED = "The link holds these settings, but no key, IV or message.";

/** What to do with the message, and whose conventions to follow. */
export function Toolbar({ work, act, ciphers, shown }: Props) {
  const { draft } = work;
  const { data: presets = [] } = usePresets();
  const items = presets.map((preset) => {
    const cipher = pickCipher(ciphers, (each) => suits(preset, each), draft.cipher);
    const { id, name: label, description } = preset;
    return { id, label, description, isDisabled: !cipher, preset, cipher };
  });

  return (
    <div className="workbench__bar">
      <Segmented
        label="Direction"
        size="large"
        options={options(DIRECTIONS)}
        value={draft.direction}
        onChange={(direction) => {
          if (direction === "decrypt") act({ type: "leave", result: shown });
          act({ type: "direction", direction });
        }}
      />
      <Switch
        label="Envelope"
        isSelected={draft.isEnvelope}
        isDisabled={!draft.isEnvelope && !ciphers.some(canSeal)}
        onChange={(isEnvelope) => act({ type: "set", values: { isEnvelope } })}
      />
      <div className="workbench__actions">
        <NewsLine work={work} act={act} />
        <CopyButton
          icon={Link}
          label="Copy link"
          text={new URL(writeLink(draft), window.location.href).href}
          onCopied={() => act({ type: "tell", news: { kind: "note", text: LINK_COPIED } })}
        />
        <Menu
          icon={Bookmark}
          label="Presets"
          items={items}
          onAction={({ preset, cipher }) => cipher && act({ type: "preset", preset, cipher })}
        />
      </div>
    </div>
  );
}

function suits(preset: Preset, cipher: Cipher): boolean {
  return preset.cipher
    ? cipher.id === preset.cipher
    : cipher.byte_orders.includes(preset.byte_order);
}

import { Check, Copy, type LucideIcon, X } from "lucide-react";
import { useEffect, useState } from "react";
import type { ButtonProps } from "react-aria-components";

import { Button } from "./Button";

const FACES = {
  copied: { icon: Check, label: "Copied" },
  failed: { icon: X, label: "Not copied" },
};

interface Props extends Pick<ButtonProps, "isDisabled" | "isPending"> {
  label: string;
  text: string;
  icon?: LucideIcon;
  onCopied?: () => void;
}

export function CopyButton({ label, text, icon = Copy, onCopied, ...props }: Props) {
  const [outcome, setOutcome] = useState<{ of: string; face: keyof typeof FACES }>();

  useEffect(() => {
    if (!outcome) return;
    const timer = setTimeout(() => setOutcome(undefined), 2000);
    return () => clearTimeout(timer);
  }, [outcome]);

  return (
    <Button
      {...(outcome?.of === text ? FACES[outcome.face] : { icon, label })}
      variant="quiet"
      {...props}
      onPress={() => {
        copy(text).then(
          () => {
            setOutcome({ of: text, face: "copied" });
            onCopied?.();
          },
          () => setOutcome({ of: text, face: "failed" }),
        );
      }}
    />
  );
}

async function copy(text: string): Promise<void> {
  if (window.isSecureContext) return navigator.clipboard.writeText(text);

  // Over plain HTTP from another machine, as in a lab, browsers offer only the older way.
  const supply = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  };
  document.addEventListener("copy", supply);
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  const copied = document.execCommand("copy");
  document.removeEventListener("copy", supply);
  if (!copied) throw new Error("The browser refused to copy.");
}

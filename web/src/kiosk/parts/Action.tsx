import type { LucideIcon } from "lucide-react";

import { Button, type ButtonProps } from "./Button";

import "./Action.css";

interface Props extends ButtonProps {
  icon: LucideIcon;
  label: string;
  /** `lit` is the one to touch next; `icon` keeps its label for screen readers only. */
  variant?: "plain" | "lit" | "icon";
}

export function Action({ icon: Icon, label, variant = "plain", ...props }: Props) {
  const isIcon = variant === "icon";
  return (
    <Button {...props} className={`action action--${variant}`} aria-label={label}>
      <Icon aria-hidden />
      {!isIcon && label}
    </Button>
  );
}

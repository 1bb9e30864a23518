import type { LucideIcon } from "lucide-react";
import {
  Button as AriaButton,
  type ButtonProps,
  ToggleButton,
  type ToggleButtonProps,
  Tooltip,
  TooltipTrigger,
} from "react-aria-components";

import "./Button.css";

interface Face {
  icon?: LucideIcon;
  label: string;
}

export function Button({
  icon: Icon,
  label,
  variant = "outline",
  ...props
}: Face & ButtonProps & { variant?: "outline" | "quiet" }) {
  return (
    <AriaButton {...props} className={`button button--${variant}`}>
      {Icon && <Icon aria-hidden />}
      {label}
    </AriaButton>
  );
}

type IconProps = Required<Face> & Pick<ToggleButtonProps, "onPress" | "isSelected" | "onChange">;

/** Shows only its icon; the label is its name and its tooltip. With `isSelected`, it stays down. */
export function IconButton({ icon: Icon, label, ...props }: IconProps) {
  const Control = props.isSelected === undefined ? AriaButton : ToggleButton;
  return (
    <TooltipTrigger delay={400}>
      <Control {...props} aria-label={label} className="button button--icon">
        <Icon aria-hidden />
      </Control>
      <Tooltip className="tooltip" offset={6}>
        {label}
      </Tooltip>
    </TooltipTrigger>
  );
}

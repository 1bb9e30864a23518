import { Eye } from "lucide-react";
import { useState } from "react";
import { Input, Label, Text, TextField } from "react-aria-components";

import { IconButton } from "./Button";
import { FieldError } from "./FieldError";
import { SECRET_INPUT } from "./secretInput";
import "./field.css";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** For a box whose heading is drawn by its parent. */
  isLabelHidden?: boolean;
  description?: string;
  error?: string;
  autoFocus?: boolean;
}

/** A box whose contents are masked until asked for, as the page may be on a projector. */
export function SecretField({ label, isLabelHidden, description, error, ...props }: Props) {
  const [isShown, setShown] = useState(false);
  return (
    <TextField
      {...props}
      className="field"
      type={isShown ? "text" : "password"}
      aria-label={isLabelHidden ? label : undefined}
      isInvalid={error !== undefined}
      validationBehavior="aria"
    >
      {!isLabelHidden && <Label className="legend">{label}</Label>}
      <div className="field__box">
        <Input className="field__input" {...SECRET_INPUT} />
        <IconButton
          icon={Eye}
          label={`Show the ${label.toLowerCase()}`}
          isSelected={isShown}
          onChange={setShown}
        />
      </div>
      <FieldError>{error}</FieldError>
      {error === undefined && description && (
        <Text slot="description" className="readout">
          {description}
        </Text>
      )}
    </TextField>
  );
}

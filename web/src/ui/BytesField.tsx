import { type ReactNode, useId } from "react";
import { Label, TextArea, TextField } from "react-aria-components";

import { FieldError } from "./FieldError";
import { type Reading, Readout } from "./Readout";
import { SECRET_INPUT } from "./secretInput";
import "./field.css";

interface Props {
  label: string;
  value: string;
  onChange: (value: string) => void;
  /** A few words beside the label, such as the size wanted. */
  note?: ReactNode;
  placeholder?: string;
  warning?: string;
  error?: string;
  /** What the server made of the value. An error takes its place. */
  reading?: Reading;
  /** For a box whose heading is drawn by its parent. */
  isLabelHidden?: boolean;
  /** Buttons at the end of the box. */
  children?: ReactNode;
}

/** A box that spells bytes. It is a text area so that pasted lines keep their breaks, and long keys wrap. */
export function BytesField(props: Props) {
  const { label, value, onChange, note, placeholder, warning, error, reading, isLabelHidden } =
    props;
  const warningId = useId();
  return (
    <TextField
      className="field"
      aria-label={isLabelHidden ? label : undefined}
      value={value}
      onChange={onChange}
      isInvalid={error !== undefined}
      validationBehavior="aria"
      aria-describedby={warning && warningId}
    >
      {!isLabelHidden && (
        <div className="field__head">
          <Label className="legend">{label}</Label>
          <div className="note">{note}</div>
        </div>
      )}
      <div className="field__box">
        <TextArea className="field__input" rows={1} placeholder={placeholder} {...SECRET_INPUT} />
        {props.children}
      </div>
      <FieldError>{error}</FieldError>
      {error === undefined && <Readout reading={reading} />}
      {warning && (
        <p id={warningId} className="field__warning">
          {warning}
        </p>
      )}
    </TextField>
  );
}

import { ChevronsUpDown } from "lucide-react";
import type { ReactNode } from "react";
import {
  Select as AriaSelect,
  Button,
  Label,
  ListBox,
  Popover,
  type SelectProps,
  SelectValue,
} from "react-aria-components";

import { Choice } from "./Choice";
import { FieldError } from "./FieldError";
import type { Option } from "./option";
import "./field.css";
import "./popover.css";

interface Props<Id extends string> {
  label: string;
  options: readonly Option<Id>[];
  value: Id;
  onChange: (value: Id) => void;
  error?: string;
}

export function Select<Id extends string>({ label, error, ...props }: Props<Id>) {
  return (
    <Choices {...props} className="field" isInvalid={error !== undefined}>
      <Label className="legend">{label}</Label>
      <Trigger className="field__box field__box--select" />
      <FieldError>{error}</FieldError>
    </Choices>
  );
}

/** A menu that stands as a word in a note. Its label is only spoken. */
export function InlineSelect<Id extends string>({ label, ...props }: Omit<Props<Id>, "error">) {
  return (
    <Choices {...props} className="inline-select" aria-label={label}>
      <Trigger />
    </Choices>
  );
}

function Trigger({ className }: { className?: string }) {
  return (
    <Button className={className}>
      <SelectValue>{({ selectedText }) => selectedText}</SelectValue>
      <ChevronsUpDown aria-hidden />
    </Button>
  );
}

type ChoicesProps<Id extends string> = Omit<Props<Id>, "label" | "error"> &
  Pick<SelectProps, "className" | "isInvalid" | "aria-label"> & { children: ReactNode };

function Choices<Id extends string>({ options, onChange, children, ...props }: ChoicesProps<Id>) {
  return (
    <AriaSelect
      {...props}
      onChange={(key) => {
        const chosen = options.find((option) => option.id === key);
        if (chosen && chosen.id !== props.value) onChange(chosen.id);
      }}
      validationBehavior="aria"
    >
      {children}
      <Popover className="popover" placement="bottom start" offset={6}>
        <ListBox className="choices">
          {options.map((option) => (
            <Choice key={option.id} option={option} chosen={option.id === props.value} />
          ))}
        </ListBox>
      </Popover>
    </AriaSelect>
  );
}

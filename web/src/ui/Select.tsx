import { Check, ChevronsUpDown, Search } from "lucide-react";
import type { ReactNode } from "react";
import {
  Select as AriaSelect,
  Autocomplete,
  Button,
  Header,
  Input,
  type Key,
  Label,
  ListBox,
  ListBoxItem,
  ListBoxSection,
  Popover,
  SearchField,
  SelectValue,
  Text,
} from "react-aria-components";

import { isFound } from "@/lib/search";

import { FieldError } from "./FieldError";
import type { Option, OptionGroup } from "./option";
import "./field.css";
import "./popover.css";
import "./Select.css";

interface Props<Id extends Key> {
  label: string;
  options: readonly Option<Id>[];
  value: Id;
  onChange: (value: Id) => void;
  error?: string;
}

export function Select<Id extends Key>(props: Props<Id>) {
  return (
    <Field {...props}>
      <List options={props.options} />
    </Field>
  );
}

/** A menu that stands as a word in a note. Its label is only spoken. */
export function InlineSelect<Id extends Key>(props: Omit<Props<Id>, "error">) {
  return (
    <AriaSelect className="inline-select" aria-label={props.label} {...choosing(props)}>
      <Trigger />
      <List options={props.options} />
    </AriaSelect>
  );
}

interface SearchProps extends Omit<Props<string>, "options"> {
  /** Names the box to type in. */
  prompt: string;
  groups: readonly OptionGroup<string>[];
}

/** A long menu: in groups, and narrowed by typing. */
export function SearchSelect({ prompt, groups, ...props }: SearchProps) {
  const options = groups.flatMap((group) => group.options);
  const filter = (text: string, typed: string) =>
    isFound(typed, text, options.find((option) => option.label === text)?.description ?? "");

  return (
    <Field {...props} options={options}>
      <Popover className="popover finder" placement="bottom start" offset={6}>
        <Autocomplete filter={filter}>
          <SearchField className="finder__search" aria-label={prompt} autoFocus>
            <Search aria-hidden />
            <Input placeholder={prompt} />
          </SearchField>
          <ListBox
            className="choices"
            renderEmptyState={() => <p className="finder__none note">Nothing fits. Type less.</p>}
          >
            {groups.map(({ title, options }) => (
              <ListBoxSection key={title} id={title}>
                <Header className="finder__title legend">{title}</Header>
                {options.map(choice)}
              </ListBoxSection>
            ))}
          </ListBox>
        </Autocomplete>
      </Popover>
    </Field>
  );
}

function choosing<Id extends Key>({ options, value, onChange }: Props<Id>) {
  return {
    value,
    validationBehavior: "aria" as const,
    onChange(key: unknown) {
      const chosen = options.find((option) => option.id === key);
      if (chosen && chosen.id !== value) onChange(chosen.id);
    },
  };
}

function Field<Id extends Key>(props: Props<Id> & { children: ReactNode }) {
  return (
    <AriaSelect className="field" isInvalid={props.error !== undefined} {...choosing(props)}>
      <Label className="legend">{props.label}</Label>
      <Trigger className="field__box field__box--select" />
      <FieldError>{props.error}</FieldError>
      {props.children}
    </AriaSelect>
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

function List({ options }: { options: readonly Option<Key>[] }) {
  return (
    <Popover className="popover" placement="bottom start" offset={6}>
      <ListBox className="choices">{options.map(choice)}</ListBox>
    </Popover>
  );
}

function choice({ id, label, description, isDisabled }: Option<Key>) {
  return (
    <ListBoxItem key={id} id={id} textValue={label} isDisabled={isDisabled} className="choice">
      <Text slot="label">{label}</Text>
      {description && <Text slot="description">{description}</Text>}
      <Check aria-hidden />
    </ListBoxItem>
  );
}

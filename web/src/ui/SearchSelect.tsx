import { ChevronsUpDown, Search } from "lucide-react";
import {
  Autocomplete,
  Button,
  Header,
  Input,
  Label,
  ListBox,
  ListBoxSection,
  Popover,
  SearchField,
  Select,
  SelectValue,
} from "react-aria-components";

import { isFound } from "@/lib/search";

import { Choice } from "./Choice";
import { FieldError } from "./FieldError";
import type { OptionGroup } from "./option";
import "./field.css";
import "./popover.css";
import "./SearchSelect.css";

interface Props {
  label: string;
  /** Names the box to type in. */
  prompt: string;
  groups: readonly OptionGroup<string>[];
  value: string;
  onChange: (value: string) => void;
  error?: string;
}

/** A long menu: in groups, and narrowed by typing. */
export function SearchSelect({ label, prompt, groups, value, onChange, error }: Props) {
  const options = groups.flatMap((group) => group.options);
  const filter = (text: string, typed: string) =>
    isFound(typed, text, options.find((option) => option.label === text)?.description ?? "");

  return (
    <Select
      className="field"
      value={value}
      onChange={(key) => {
        if (typeof key === "string" && key !== value) onChange(key);
      }}
      isInvalid={error !== undefined}
      validationBehavior="aria"
    >
      <Label className="legend">{label}</Label>
      <Button className="field__box field__box--select">
        <SelectValue>{({ selectedText }) => selectedText}</SelectValue>
        <ChevronsUpDown aria-hidden />
      </Button>
      <FieldError>{error}</FieldError>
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
                {options.map((option) => (
                  <Choice key={option.id} option={option} chosen={option.id === value} />
                ))}
              </ListBoxSection>
            ))}
          </ListBox>
        </Autocomplete>
      </Popover>
    </Select>
  );
}

/** One choice in a menu or a row of buttons. */
export interface Option<Id extends string | number> {
  id: Id;
  label: string;
  description?: string;
  isDisabled?: boolean;
}

/** Choices under one heading. */
export interface OptionGroup<Id extends string | number> {
  title: string;
  options: Option<Id>[];
}

import type { ReactNode } from "react";
import { FieldError as AriaFieldError } from "react-aria-components";

import { Prose } from "./Prose";

import "./field.css";

/** Shown while its field is invalid. */
export function FieldError({ children }: { children: ReactNode }) {
  return (
    <AriaFieldError className="field__error">
      <Prose>{children}</Prose>
    </AriaFieldError>
  );
}

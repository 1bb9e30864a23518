import { Children, type ReactNode } from "react";

/** Text from the server, which puts commands and fields between backticks, with those as code. */
export function Prose({ children }: { children: ReactNode }) {
  return Children.map(children, (child) =>
    typeof child === "string"
      ? child
          .split(/`([^`]+)`/)
          .map((part, index) => (index % 2 ? <code key={index}>{part}</code> : part))
      : child,
  );
}

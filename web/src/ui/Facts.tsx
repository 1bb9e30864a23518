import type { ReactNode } from "react";

interface Props {
  /** By term. A null is left out. */
  facts: Record<string, ReactNode>;
  className?: string;
  label?: string;
}

export function Facts({ facts, className = "facts", label }: Props) {
  const given = Object.entries(facts).filter(([, fact]) => fact !== null);
  return (
    <dl className={className} aria-label={label}>
      {given.map(([term, fact]) => (
        <div key={term}>
          <dt className="legend">{term}</dt>
          <dd>{fact}</dd>
        </div>
      ))}
    </dl>
  );
}

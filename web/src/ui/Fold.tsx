import { ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import { Button, Disclosure, DisclosurePanel, Heading } from "react-aria-components";

import "./Fold.css";

interface Props {
  title: string;
  /** What is set inside, so that nothing folded away acts unseen. */
  summary: string;
  /** Sets it as a card with a heading, as a part of the page in its own right. */
  isSection?: boolean;
  isExpanded: boolean;
  onExpandedChange: (isExpanded: boolean) => void;
  children: ReactNode;
}

/** A section that unfolds on demand. */
export function Fold({ title, summary, isSection, children, ...props }: Props) {
  const trigger = (
    <Button slot="trigger" className="fold__trigger">
      <ChevronRight aria-hidden />
      {title} <span className="note">{summary}</span>
    </Button>
  );
  return (
    <Disclosure className={isSection ? "fold fold--section card" : "fold"} {...props}>
      {isSection ? <Heading level={2}>{trigger}</Heading> : trigger}
      <DisclosurePanel>
        <div className="fold__body stack">{children}</div>
      </DisclosurePanel>
    </Disclosure>
  );
}

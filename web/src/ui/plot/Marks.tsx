import { type KeyboardEvent, type ReactNode, useState } from "react";

export interface Mark<Subject> {
  /** Unique in its chart. A screen reader says it, and a pointer shows it. */
  name: string;
  x: number;
  y: number;
  subject: Subject;
  drawing: ReactNode;
}

export type OnPick<Subject> = (subject: Subject, mark: Element) => void;

const STEPS: Partial<Record<string, number>> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

/** Marks that can be picked. Together they are one tab stop, and the arrow keys move among them. */
export function Marks<Subject>({
  marks,
  onPick,
}: {
  marks: Mark<Subject>[];
  onPick?: OnPick<Subject>;
}) {
  const [last, setLast] = useState<string>();
  const stop = marks.find(({ name }) => name === last) ?? marks[0];

  const controls = (mark: Mark<Subject>, at: number) =>
    onPick && {
      role: "button",
      "aria-haspopup": "dialog" as const,
      tabIndex: mark === stop ? 0 : -1,
      onFocus: () => setLast(mark.name),
      onClick: (event: { currentTarget: Element }) => onPick(mark.subject, event.currentTarget),
      onKeyDown(event: KeyboardEvent<SVGGElement>) {
        const step = STEPS[event.key];
        if (step) {
          const next = event.currentTarget.parentElement?.children[at + step];
          if (next instanceof SVGElement) next.focus();
        } else if (event.key === "Enter" || event.key === " ") {
          onPick(mark.subject, event.currentTarget);
        } else return;
        event.preventDefault();
      },
    };

  return (
    <g>
      {marks.map((mark, at) => (
        <g
          key={mark.name}
          className="plot__mark"
          transform={`translate(${mark.x} ${mark.y})`}
          {...controls(mark, at)}
        >
          <title>{mark.name}</title>
          {mark.drawing}
        </g>
      ))}
    </g>
  );
}

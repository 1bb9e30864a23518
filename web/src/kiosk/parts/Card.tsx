import { type ReactNode, useId } from "react";

import "./Card.css";

export type Tone = "safe" | "danger";

interface Props {
  title: string;
  note?: string;
  tone?: Tone;
  isBusy?: boolean;
  children: ReactNode;
}

export function Card({ title, note, tone, isBusy = false, children }: Props) {
  const id = useId();
  return (
    <section className="card" aria-labelledby={id} aria-busy={isBusy} data-tone={tone}>
      <div className="card__head">
        <h3 id={id}>{title}</h3>
        {note && <p>{note}</p>}
      </div>
      {children}
    </section>
  );
}

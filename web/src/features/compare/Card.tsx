import { type ReactNode, useId } from "react";

interface Props {
  title: string;
  /** How to read it. */
  note: ReactNode;
  controls?: ReactNode;
  children: ReactNode;
}

/** One titled part of the view. */
export function Card({ title, note, controls, children }: Props) {
  const id = useId();
  return (
    <section className="compare__card card stack" aria-labelledby={id}>
      <header>
        <h3 id={id}>{title}</h3>
        <p className="note">{note}</p>
        {controls && <div className="compare__controls">{controls}</div>}
      </header>
      {children}
    </section>
  );
}

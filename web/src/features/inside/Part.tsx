import { type ReactNode, useId } from "react";

interface Props {
  title: string;
  /** Where what is shown comes from. */
  note: ReactNode;
  controls?: ReactNode;
  children?: ReactNode;
}

/** One titled part of the panel. */
export function Part({ title, note, controls, children }: Props) {
  const id = useId();
  return (
    <section className="stack" aria-labelledby={id}>
      <div className="spread">
        <div>
          <h3 id={id}>{title}</h3>
          <p className="note">{note}</p>
        </div>
        {controls}
      </div>
      {children}
    </section>
  );
}

import { Unplug } from "lucide-react";

import { Prose } from "@/ui/Prose";

import "./Curtain.css";

export interface Notice {
  title: string;
  /** For whoever looks after the booth. */
  hint?: string;
}

/** Covers the stage while there is nothing to play with. */
export function Curtain({ title, hint }: Notice) {
  return (
    <div className="curtain" role="alert">
      <Unplug aria-hidden />
      <h2>{title}</h2>
      <p>This screen comes back by itself.</p>
      {hint && (
        <p className="curtain__hint">
          For the booth: <Prose>{hint}</Prose>
        </p>
      )}
    </div>
  );
}

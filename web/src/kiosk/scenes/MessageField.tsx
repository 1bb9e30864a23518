import { type ReactNode, useEffect, useRef } from "react";

import { SECRET_INPUT } from "@/ui/secretInput";

interface Props {
  value: string;
  onChange: (value: string) => void;
  /** The text as it is seen. The real input lies unseen on top. */
  children: ReactNode;
}

/** Takes a physical keyboard's typing wherever the focus is, and never calls up the system's. */
export function MessageField({ value, onChange, children }: Props) {
  const input = useRef<HTMLInputElement>(null);

  useEffect(() => {
    function takeKey({ key, target }: KeyboardEvent) {
      const pressesButton = key === " " && target instanceof HTMLButtonElement;
      if (pressesButton || !/^(.|Backspace|Dead)$/u.test(key) || !input.current) return;
      const end = input.current.value.length;
      input.current.focus();
      input.current.setSelectionRange(end, end); // the only place where a caret is drawn
    }
    window.addEventListener("keydown", takeKey, { capture: true });
    return () => window.removeEventListener("keydown", takeKey, { capture: true });
  }, []);

  return (
    <div className="message-field" data-empty={value === "" || undefined}>
      <div aria-hidden>{children}</div>
      <input
        {...SECRET_INPUT}
        ref={input}
        aria-label="Your message"
        inputMode="none"
        value={value}
        onChange={(event) => onChange(event.target.value)}
        onPointerDown={() => onChange(value)}
      />
    </div>
  );
}

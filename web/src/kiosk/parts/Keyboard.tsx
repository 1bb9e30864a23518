import { Delete, Eraser } from "lucide-react";
import type { ReactNode } from "react";

import { Button } from "./Button";

import "./Keyboard.css";

const ROWS = ["1234567890", "QWERTYUIOP", "ASDFGHJKL'", "ZXCVBNM,.?"];

interface Props {
  onType: (letter: string) => void;
  onBackspace: () => void;
  onClear: () => void;
}

/** The on-screen keyboard. Tab passes it by, since whoever has a Tab key has the others. */
export function Keyboard({ onType, onBackspace, onClear }: Props) {
  return (
    <div className="keyboard" role="group" aria-label="Keyboard" data-repeats>
      {Array.from(ROWS.join(""), (letter) => (
        <Key key={letter} onPress={() => onType(letter)}>
          {letter}
        </Key>
      ))}
      <Key name="backspace" onPress={onBackspace}>
        <Delete aria-hidden /> Delete
      </Key>
      <Key name="clear" onPress={onClear}>
        <Eraser aria-hidden /> Clear
      </Key>
      <Key name="space" onPress={() => onType(" ")}>
        Space
      </Key>
    </div>
  );
}

interface KeyProps {
  name?: string;
  onPress: () => void;
  children: ReactNode;
}

function Key({ name, ...props }: KeyProps) {
  const className = name ? `key key--word key--${name}` : "key";
  return <Button {...props} className={className} tabIndex={-1} />;
}

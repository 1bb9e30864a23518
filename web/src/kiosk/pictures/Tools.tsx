import { Eraser, Images, Undo2 } from "lucide-react";

import { Action } from "@/kiosk/parts/Action";
import { Button } from "@/kiosk/parts/Button";

import { Art } from "./Art";
import { INKS, PICTURE_NAMES } from "./gallery";
import type { Drawing } from "./useDrawing";

import "./pictures.css";

export function Gallery({ drawing }: { drawing: Drawing }) {
  return (
    <div className="choice" role="group" aria-label="Pictures">
      {PICTURE_NAMES.map((name) => (
        <Button
          key={name}
          className="action action--icon thumb"
          aria-label={name}
          onPress={() => drawing.pick(name)}
        >
          <Art picture={name} strokes={[]} />
        </Button>
      ))}
    </div>
  );
}

export function Inks({ value, onChange }: { value: string; onChange: (ink: string) => void }) {
  return (
    <div className="choice" role="group" aria-label="Ink">
      {Object.entries(INKS).map(([name, ink]) => (
        <Button
          key={name}
          className="ink"
          aria-label={name}
          aria-pressed={ink === value}
          style={{ color: ink }}
          onPress={() => onChange(ink)}
        />
      ))}
    </div>
  );
}

/** `isCompact` has icons only, and one more button to step through the gallery. */
export function Edits({ drawing, isCompact = false }: { drawing: Drawing; isCompact?: boolean }) {
  const { sketch, pick, undo, canUndo } = drawing;
  const variant = isCompact ? "icon" : "plain";
  const shown = PICTURE_NAMES.findIndex((name) => name === sketch.picture);
  const another = () => pick(PICTURE_NAMES[(shown + 1) % PICTURE_NAMES.length]);
  return (
    <div className="choice edits" data-repeats>
      {isCompact && (
        <Action variant="icon" icon={Images} label="Another picture" onPress={another} />
      )}
      <Action variant={variant} icon={Eraser} label="Clear" onPress={() => pick()} />
      <Action variant={variant} icon={Undo2} label="Undo" disabled={!canUndo} onPress={undo} />
    </div>
  );
}

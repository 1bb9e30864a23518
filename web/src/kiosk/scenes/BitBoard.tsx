import { bitAt } from "@/kiosk/board/bits";
import { Button } from "@/kiosk/parts/Button";
import { byteColour } from "@/kiosk/parts/faces";

interface Props {
  /** Undefined until the board has given them. */
  bytes?: Uint8Array;
  flipped: readonly number[];
  /** The bit to draw the eye to. */
  marked?: number;
  onFlip: (bit: number) => void;
}

/** Ciphertext as large tiles, each of whose dots is a switch. */
export function BitBoard({ bytes = new Uint8Array(), flipped, marked, onFlip }: Props) {
  return (
    <div className="bit-board">
      {Array.from(bytes, (byte, place) => (
        <div key={place} style={{ background: byteColour(byte) }}>
          {Array.from({ length: 8 }, (_, offset) => {
            const bit = place * 8 + offset;
            const isFlipped = flipped.includes(bit);
            return (
              <Button
                key={bit}
                className="bit"
                aria-label={`Flip byte ${place + 1}, bit ${offset + 1}${bit === marked ? ", marked" : ""}`}
                aria-pressed={isFlipped}
                data-set={bitAt(bytes, bit) !== isFlipped || undefined}
                data-marked={bit === marked || undefined}
                onPress={() => onFlip(bit)}
              />
            );
          })}
        </div>
      ))}
    </div>
  );
}

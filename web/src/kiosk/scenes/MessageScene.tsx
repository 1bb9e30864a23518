import { KeyRound, Keyboard as KeyboardIcon, LockKeyholeOpen } from "lucide-react";
import { useState } from "react";

import { flipBits, utf8 } from "@/kiosk/board/bits";
import { BLOCK_BYTES, KEY_BYTES, lock, unlock } from "@/kiosk/board/cipher";
import { useBoard } from "@/kiosk/board/useBoard";
import { Card } from "@/kiosk/parts/Card";
import { Chip } from "@/kiosk/parts/Chip";
import { Choice } from "@/kiosk/parts/Choice";
import { letters, readable, spoken } from "@/kiosk/parts/faces";
import { Keyboard } from "@/kiosk/parts/Keyboard";
import { Tiles } from "@/kiosk/parts/Tiles";
import { fromHex, toHex } from "@/lib/bytes";

import { KeyBits } from "./KeyBits";
import { MessageField } from "./MessageField";
import { Scene, type SceneProps } from "./Scene";

import "./MessageScene.css";

const MOST_BYTES = 3 * BLOCK_BYTES;
const GRID = { columns: BLOCK_BYTES, sockets: MOST_BYTES };
const EXAMPLE = "TYPE YOUR OWN   SECRET MESSAGE  HERE";

const WORDS = {
  type: {
    title: ["Type a secret.", "The chip locks it."],
    lesson: "It works in blocks of 16 letters, and scrambles them afresh at every touch.",
  },
  right: {
    title: ["The right key", "brings it back."],
    lesson: "Your key is 128 coin flips, called bits. It was made just now, for you alone.",
  },
  wrong: {
    title: ["One bit off,", "and it is all junk."],
    lesson: "127 of the 128 bits are right. A thief never learns that a guess was close.",
  },
} as const;

interface Props extends SceneProps {
  message: string;
  onChange: (message: string) => void;
}

export function MessageScene({ secret, next, message, onChange }: Props) {
  const [step, setStep] = useState<keyof typeof WORDS>("type");
  const [wrongBit, setWrongBit] = useState(0);
  const text = message || EXAMPLE;

  const locking = useBoard(["message", text], (signal) =>
    lock(utf8(text), { key: secret, mode: "ofb" }, signal),
  );
  const locked = locking.result;

  const flipped = step === "wrong" ? [wrongBit] : [];
  const key = flipBits(fromHex(secret), flipped);
  const unlocking = useBoard(
    ["unlock", locked?.iv, flipped],
    locked && step !== "type" ? (signal) => unlock(locked, toHex(key), signal) : undefined,
  );
  const isWaiting = locking.isBusy || unlocking.isBusy;
  const opened = unlocking.result && !isWaiting ? readable(unlocking.result) : [];

  function edit(edited: string) {
    if (utf8(edited).length <= MOST_BYTES) onChange(edited);
    setStep("type");
  }

  function choose(chosen: typeof step) {
    setWrongBit(Math.floor(Math.random() * KEY_BYTES * 8));
    setStep(chosen);
  }

  const steps = [
    { id: "type", label: "Type", icon: KeyboardIcon },
    { id: "right", label: "Unlock it", icon: LockKeyholeOpen, isLit: step === "type" },
    { id: "wrong", label: "Key one bit off", icon: KeyRound, isLit: step === "right" },
  ] as const;
  const scrambled = Array.from(locked?.bytes ?? []);

  return (
    <Scene
      {...WORDS[step]}
      next={next}
      controls={<Choice label="Step" options={steps} value={step} onChange={choose} />}
    >
      <div className="message" data-step={step}>
        <div className="flow">
          <Card title="Your message" note={`${utf8(message).length} of ${MOST_BYTES}`}>
            <MessageField value={message} onChange={edit}>
              <Tiles {...GRID} label={text} faces={letters(text)} />
            </MessageField>
          </Card>
          <Chip doing="locking" isBusy={locking.isBusy} />
          <Card title="Ciphertext" note="all that a spy sees" isBusy={locking.isBusy}>
            <Tiles
              {...GRID}
              key={locked?.iv}
              label={`${scrambled.length} scrambled bytes`}
              faces={scrambled}
              isRevealed
            />
          </Card>
        </div>
        {step === "type" ? (
          <Keyboard
            onType={(letter) => edit(message + letter)}
            onBackspace={() => edit(Array.from(message).slice(0, -1).join(""))}
            onClear={() => edit("")}
          />
        ) : (
          <div className="flow">
            <Card title={step === "right" ? "Your key" : "Almost your key"} note="128 bits">
              <KeyBits bytes={key} flipped={flipped} />
            </Card>
            <Chip doing="unlocking" isBusy={isWaiting} />
            <Card
              title="What comes back"
              tone={step === "right" ? "safe" : "danger"}
              isBusy={isWaiting}
            >
              <Tiles {...GRID} label={spoken(opened) || "Nothing yet"} faces={opened} isRevealed />
            </Card>
          </div>
        )}
      </div>
    </Scene>
  );
}

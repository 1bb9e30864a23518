import { ArrowRight, CircleHelp, Copy, Dices, Layers2 } from "lucide-react";
import { useState } from "react";

import { xor } from "@/kiosk/board/bits";
import { lock } from "@/kiosk/board/cipher";
import { useBoard } from "@/kiosk/board/useBoard";
import { Card } from "@/kiosk/parts/Card";
import { Choice } from "@/kiosk/parts/Choice";
import { anySecretPicture, INKS } from "@/kiosk/pictures/gallery";
import { Pad } from "@/kiosk/pictures/Pad";
import { Pixels } from "@/kiosk/pictures/Pixels";
import { toBytes } from "@/kiosk/pictures/sketch";
import { Edits } from "@/kiosk/pictures/Tools";
import type { Drawing } from "@/kiosk/pictures/useDrawing";

import { Scene, type SceneProps } from "./Scene";

import "./ReuseScene.css";

/** `card` heads what the spy has, and `sight` says what it looks like. */
const WORDS = {
  fresh: {
    title: ["A secret picture,", "safely locked."],
    lesson: "Each picture gets its own random starting number, an IV. What if one is used twice?",
    card: "One laid on the other",
    sight: "Still noise",
  },
  reused: {
    title: ["One IV twice:", "the noise cancels."],
    lesson: "Both got the very same noise. What is left is two pictures, and you know one of them.",
    card: "One laid on the other",
    sight: "Two pictures, mixed",
  },
  recovered: {
    title: ["The secret is out,", "with no key."],
    lesson: "Two locked pictures and your own were all it took. An IV must never be used twice.",
    card: "The secret, recovered",
    sight: "The secret picture",
  },
} as const;

export function ReuseScene({ secret, next, drawing }: SceneProps & { drawing: Drawing }) {
  const [picture] = useState(anySecretPicture);
  const [step, setStep] = useState<keyof typeof WORDS>("fresh");
  const isReused = step !== "fresh";
  const settings = { key: secret, mode: "ofb" } as const;

  const hiding = useBoard(["secret", picture], (signal) =>
    lock(toBytes({ picture, strokes: [] }), settings, signal),
  );
  const hidden = hiding.result;
  const { result, isBusy } = useBoard(
    ["reuse", hidden?.iv, drawing.sketch, isReused],
    hidden &&
      (async (signal) => {
        const known = toBytes(drawing.sketch);
        const yours = await lock(known, { ...settings, iv: isReused ? hidden.iv : null }, signal);
        // The spy's whole work: it uses neither the key nor the secret picture.
        const overlay = xor(hidden.bytes, yours.bytes);
        return { yours, overlay, rest: xor(overlay, known), leaks: yours.iv === hidden.iv };
      }),
  );
  // The words wait for the board.
  const shown = !result?.leaks ? "fresh" : step === "recovered" ? step : "reused";
  const { title, lesson, card, sight } = WORDS[shown];

  const steps = [
    { id: "fresh", label: "Fresh IVs", icon: Dices },
    { id: "reused", label: "Reuse the IV", icon: Copy, isLit: step === "fresh" },
    { id: "recovered", label: "Remove yours", icon: Layers2, isLit: step === "reused" },
  ] as const;

  return (
    <Scene
      title={title}
      lesson={lesson}
      next={next}
      controls={<Choice label="Step" options={steps} value={step} onChange={setStep} />}
    >
      <div className="reuse">
        <div className="reuse__row">
          <Card title="The secret">
            <div className="frame reuse__cover" role="img" aria-label="Covered">
              <CircleHelp aria-hidden />
            </div>
          </Card>
          <ArrowRight aria-hidden />
          <Card title="Secret, locked" isBusy={hiding.isBusy}>
            <Pixels label="Noise" bytes={hidden?.bytes} />
          </Card>
        </div>
        <div className="reuse__row">
          <Edits drawing={drawing} isCompact />
          <Card title="Your picture">
            <Pad drawing={drawing} ink={INKS.green} />
          </Card>
          <ArrowRight aria-hidden />
          <Card title="Yours, locked" isBusy={isBusy}>
            <Pixels label="Noise" bytes={result?.yours.bytes} />
          </Card>
        </div>
        <svg className="reuse__join" viewBox="0 0 10 10" preserveAspectRatio="none" aria-hidden>
          <path className="reuse__across" d="M0 2.5h3l3 2.5h4M0 7.5h3l3-2.5" />
          <path className="reuse__down" d="M2.5 0v3l2.5 3v4M7.5 0v3l-2.5 3" />
        </svg>
        <Card title={card} tone={shown === "fresh" ? "safe" : "danger"} isBusy={!result || isBusy}>
          <Pixels label={sight} bytes={shown === "recovered" ? result?.rest : result?.overlay} />
        </Card>
      </div>
    </Scene>
  );
}

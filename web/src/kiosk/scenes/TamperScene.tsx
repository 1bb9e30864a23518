import {
  ChevronUp,
  CornerDownRight,
  CornerRightUp,
  ShieldCheck,
  ShieldOff,
  ShieldX,
} from "lucide-react";

import { Button } from "@/kiosk/parts/Button";
import { Card, type Tone } from "@/kiosk/parts/Card";
import { Choice } from "@/kiosk/parts/Choice";
import { letters, spoken } from "@/kiosk/parts/faces";
import { Tiles } from "@/kiosk/parts/Tiles";

import { BitBoard } from "./BitBoard";
import { nextBit, PREFIX, trickFor } from "./payment";
import { Scene, type SceneProps, type Words } from "./Scene";
import { type Outcome, useForgery } from "./useForgery";

import "./TamperScene.css";

/** `verdict` is the bank's. The lesson is followed by what to do next. */
const WORDS: Record<Outcome, Words & { verdict?: string; tone?: Tone }> = {
  open: {
    title: ["Be the forger.", "Flip one bit."],
    lesson: "This payment is locked, and you have no key.",
  },
  forged: {
    title: ["Locked,", "but not tamper-proof."],
    lesson: "You changed the amount without the key.",
    verdict: "and believes it",
    tone: "danger",
  },
  garbled: {
    title: ["You broke it.", "That is no payment."],
    lesson: "Each dot that you flip changes one letter.",
    verdict: "and is puzzled",
  },
  sealing: {
    title: ["One moment.", "Adding a seal."],
    lesson: "EAX makes a seal that fits only this payment.",
  },
  sealed: {
    title: ["Sealed.", "Try the same trick."],
    lesson: "Untouched, the payment goes through.",
    verdict: "and the seal fits",
    tone: "safe",
  },
  refused: {
    title: ["The seal", "catches you."],
    lesson: "Change any bit, and the seal does not fit.",
    verdict: "nothing",
    tone: "safe",
  },
};

export function TamperScene({ secret, next }: SceneProps) {
  const { amount, isSealed, flipped, sent, read, outcome, isBusy, turn, protect, flip } =
    useForgery(secret);
  const { title, lesson, verdict, tone } = WORDS[outcome];
  const trick = trickFor(amount);
  const marked = nextBit(trick.bit, flipped);

  function advice(): string {
    if (!sent) return "";
    if (marked === trick.bit) return `Touch the marked dot to make it ${trick.forged}.`;
    if (marked !== undefined) return "Touch the marked dot to put it back.";
    return isSealed ? "So real systems both lock and seal." : "Now add a seal.";
  }

  const modes = [
    { id: "lock", label: "Lock only (OFB)", icon: ShieldOff },
    { id: "seal", label: "Add a seal (EAX)", icon: ShieldCheck, isLit: outcome === "forged" },
  ] as const;
  const payment = PREFIX + amount;
  const grid = { columns: payment.length, sockets: payment.length };

  return (
    <Scene
      title={title}
      lesson={`${lesson} ${advice()}`}
      next={next}
      controls={
        <Choice
          label="Protection"
          options={modes}
          value={isSealed ? "seal" : "lock"}
          onChange={(id) => protect(id === "seal")}
        />
      }
    >
      <div className="tamper">
        <Card title="The customer sends" note="touch a digit">
          <div className="tamper__payment" data-repeats>
            <Tiles {...grid} label={payment} faces={letters(payment)} />
            {Array.from(amount, (_, place) => (
              <Button
                key={place}
                style={{ gridColumn: PREFIX.length + place + 1 }}
                aria-label={`Raise digit ${place + 1}`}
                onPress={() => turn(place)}
              >
                <ChevronUp aria-hidden />
              </Button>
            ))}
          </div>
        </Card>
        <CornerDownRight aria-hidden />
        <Card
          title="On its way, locked"
          note={
            outcome === "sealed" || outcome === "refused" ? "and sealed" : "each dot is one bit"
          }
          isBusy={!sent}
        >
          <BitBoard bytes={sent?.bytes} flipped={flipped} marked={marked} onFlip={flip} />
        </Card>
        <CornerRightUp aria-hidden />
        <Card title="The bank reads" note={verdict} tone={tone} isBusy={isBusy}>
          {outcome === "refused" ? (
            <p className="tamper__refused">
              <ShieldX aria-hidden /> Refused
            </p>
          ) : (
            <Tiles {...grid} label={spoken(read) || "Nothing yet"} faces={read} />
          )}
        </Card>
      </div>
    </Scene>
  );
}

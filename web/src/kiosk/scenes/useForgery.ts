import { useState } from "react";

import { flipBits, utf8 } from "@/kiosk/board/bits";
import { lock, unlock } from "@/kiosk/board/cipher";
import { useBoard } from "@/kiosk/board/useBoard";
import { readable, spoken } from "@/kiosk/parts/faces";

import { amountIn, PREFIX, turnDigit } from "./payment";

export type Outcome = "open" | "forged" | "garbled" | "sealing" | "sealed" | "refused";

/** A payment on its way to the bank, and the bits that the visitor has flipped in it. */
export function useForgery(key: string) {
  const [{ amount, isSealed, flipped }, set] = useState({
    amount: "100",
    isSealed: false,
    flipped: [] as number[],
  });

  const mode = isSealed ? "eax" : "ofb";
  const sending = useBoard(["pay", amount, mode], (signal) =>
    lock(utf8(PREFIX + amount), { key, mode }, signal),
  );
  const sent = sending.isBusy ? undefined : sending.result;
  const receiving = useBoard(
    ["receive", sent?.iv, flipped],
    sent &&
      (async (signal) => {
        const bytes = await unlock({ ...sent, bytes: flipBits(sent.bytes, flipped) }, key, signal);
        return { iv: sent.iv, faces: bytes && readable(bytes) };
      }),
  );
  // What the bank made of an earlier payment says nothing about this one.
  const faces = receiving.result?.iv === sent?.iv ? receiving.result?.faces : undefined;

  function outcome(): Outcome {
    if (faces === undefined) return isSealed ? "sealing" : "open";
    if (faces === null) return "refused";
    const paid = amountIn(spoken(faces));
    if (paid === amount) return isSealed ? "sealed" : "open";
    return paid ? "forged" : "garbled";
  }

  return {
    amount,
    isSealed,
    flipped,
    sent,
    read: faces ?? [],
    outcome: outcome(),
    isBusy: sending.isBusy || receiving.isBusy,
    // Another amount or mode is another payment, which starts out untouched.
    turn: (place: number) =>
      set((old) => ({ ...old, amount: turnDigit(old.amount, place), flipped: [] })),
    protect: (isSealed: boolean) => set((old) => ({ ...old, isSealed, flipped: [] })),
    flip: (bit: number) =>
      set((old) => ({
        ...old,
        flipped: old.flipped.includes(bit)
          ? old.flipped.filter((each) => each !== bit)
          : [...old.flipped, bit],
      })),
  };
}

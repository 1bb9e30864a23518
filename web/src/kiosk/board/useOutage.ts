import { useDevice } from "@/api/board";
import { useIsLocked } from "@/api/token";
import type { Notice } from "@/kiosk/parts/Curtain";

import { CIPHER } from "./cipher";
import { useBoardFailure } from "./useBoard";

/** Why nothing can be computed just now, if that is so. */
export function useOutage(): Notice | undefined {
  const { data: device, dataUpdatedAt, errorUpdatedAt } = useDevice();
  const failure = useBoardFailure();
  if (useIsLocked()) return { title: "Not open yet", hint: "Start the server without a token." };
  if (errorUpdatedAt > dataUpdatedAt) {
    return { title: "Back in a moment", hint: "The server is not answering." };
  }
  if (device?.state === "away") {
    return { title: "The chip is taking a break", hint: "Check the board's cable." };
  }
  if (device?.building.includes(CIPHER.id)) return { title: "The chip is warming up" };
  return failure === undefined ? undefined : { title: "That did not work", hint: failure };
}

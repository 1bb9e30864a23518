const WITHIN_MS = 500;
/** Less than the way from one target's middle to the next. */
const WITHIN_REM = 4;

/** Not the event itself, whose target would keep a finished visit's screen in memory. */
type Tap = Pick<PointerEvent, "x" | "y" | "timeStamp">;

function isRepeat(first: Tap, second: Tap): boolean {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  return (
    second.timeStamp - first.timeStamp < WITHIN_MS &&
    Math.hypot(second.x - first.x, second.y - first.y) < WITHIN_REM * rem
  );
}

/**
 * Makes one tap of a double tap, whose second would undo the first or land on the next screen.
 * What is meant to be tapped quickly, such as a key, says so with `data-repeats`.
 */
export function mergeDoubleTaps(): void {
  let last: Tap | undefined;
  window.addEventListener(
    "pointerdown",
    (event) => {
      if (last && isRepeat(last, event)) {
        event.stopPropagation();
        return;
      }
      const repeats = event.target instanceof Element && event.target.closest("[data-repeats]");
      last = repeats ? undefined : { x: event.x, y: event.y, timeStamp: event.timeStamp };
    },
    { capture: true },
  );
}

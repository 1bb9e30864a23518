/** Every scene of the kiosk, and what each screen must hold to, in any browser. */

/** Runs in the page. */
export function faultsOfLayout(): string[] {
  const [TEXT_PX, TARGET_PX, ROUNDING_PX] = [16, 44, 0.1];
  const faults: string[] = [];
  const check = (selector: string, fault: string, hasIt: (part: Element) => boolean) => {
    for (const part of document.querySelectorAll(selector)) {
      if (hasIt(part)) faults.push(`${fault}: ${part.ariaLabel ?? part.textContent}`);
    }
  };
  const isOutside = (part: Element, frame: Element | null) => {
    const [inner, outer] = [part.getBoundingClientRect(), frame?.getBoundingClientRect()];
    if (!outer) return false;
    const { left, top, right, bottom } = outer;
    return (
      Math.max(left - inner.left, top - inner.top, inner.right - right, inner.bottom - bottom) > 1
    );
  };

  check("#root *", "small text", (part) => {
    const hasText = Array.from(part.childNodes).some((node) => node instanceof Text);
    return hasText && parseFloat(getComputedStyle(part).fontSize) < TEXT_PX - ROUNDING_PX;
  });
  // The size in the layout, as a button shrinks while it is pressed.
  check("button, input", "small target", (part) => {
    const { width, height } = getComputedStyle(part);
    return Math.min(parseFloat(width), parseFloat(height)) < TARGET_PX - ROUNDING_PX;
  });
  check("button, section, h2, p", "off the screen", (part) => isOutside(part, document.body));
  check("button, section", "off the stage", (part) =>
    isOutside(part, part.closest(".scene__stage")),
  );
  check(
    ".card__head, .door, .action",
    "too long",
    (part) => part.scrollWidth > part.clientWidth + 1,
  );
  check("h2, h3", "blank", (part) => part.textContent.trim() === "");
  check("a", "a way out", () => true);
  return faults;
}

/** What to tap, and what the screen then says. */
export const WALK: [button: string, words: string][] = [
  ["Lock a message", "Type a secret"],
  ["Unlock it", "The right key"],
  ["Key one bit off", "One bit off"],
  ["Next", "Draw something"],
  ["Clear", "Draw here"],
  ["cat", "Draw something"],
  ["Next", "A secret picture"],
  ["Reuse the IV", "One IV twice"],
  ["Remove yours", "The secret is out"],
  ["Next", "Be the forger"],
  ["Flip byte 5, bit 1", "You broke it"],
  ["Flip byte 5, bit 1, marked", "Be the forger"],
  ["Flip byte 5, bit 5, marked", "not tamper-proof"],
  ["Add a seal (EAX)", "Try the same trick"],
  ["Flip byte 5, bit 5, marked", "catches you"],
];

/** What another cipher or mode does to the key, the IV and the other settings. */

import type { Cipher, Mode } from "@/api/types";

import { defaultPadding, ivBytes, usableModes } from "./abilities";
import { type Draft, facing, type Shelved, within } from "./draft";
import { draw, type Value } from "./value";

/**
 * What was typed stays, whatever its size. What the page supplied is shelved if it does not fit,
 * and comes back with its cipher.
 */
export function withCipher(draft: Draft, cipher: Cipher, wantedMode?: Mode | null): Draft {
  const isSame = cipher.id === draft.cipher.id;
  const own = isSame ? undefined : draft.shelf[cipher.id];
  // A mode that is asked for by name is never swapped: the server says if the board lacks it.
  const offered = wantedMode ? cipher.modes : usableModes(cipher);
  const mode = keepIfOffered(wantedMode ?? own?.mode ?? draft.mode, offered);
  if (isSame) return withMode(draft, mode);

  const left: Shelved = {
    key: draft.key,
    pinnedIv: draft.isIvPinned ? facing(draft, "encrypt").iv : undefined,
    mode: mode === draft.mode ? undefined : draft.mode,
  };
  return within(withMode(draft, mode, cipher), "encrypt", (side) => ({
    ...side,
    cipher,
    key: keyFor(cipher, side, own),
    ...ivFor(ivBytes(cipher, mode), side, own),
    byte_order: keepIfOffered(side.byte_order, cipher.byte_orders),
    shelf: { ...side.shelf, [side.cipher.id]: left },
  }));
}

export function withMode(draft: Draft, mode: Mode, cipher = draft.cipher): Draft {
  const usual = defaultPadding(cipher, mode);
  const isSameKind = usual === defaultPadding(cipher, draft.mode);
  return { ...draft, mode, padding: isSameKind ? draft.padding : usual };
}

function keyFor({ key_sizes, key_bytes }: Cipher, { key, shelf }: Draft, own?: Shelved): Value {
  if (stays(key, key_sizes)) return key;
  const spares = [key, ...Object.values(shelf).map((each) => each.key)];
  return own?.key ?? spares.find((each) => fits(each, key_sizes)) ?? draw(key_bytes, key);
}

function ivFor(size: number, { iv, isIvPinned, shelf }: Draft, own?: Shelved) {
  if (isIvPinned && stays(iv, [size])) return {};
  if (own) return { iv: own.pinnedIv ?? draw(size, iv), isIvPinned: !!own.pinnedIv };
  const spares = isIvPinned
    ? [iv, ...Object.values(shelf).flatMap((each) => each.pinnedIv ?? [])]
    : [];
  return { iv: spares.find((each) => fits(each, [size])) ?? draw(size, iv) };
}

function stays(value: Value, sizes: number[]): boolean {
  return value.origin === "typed" || (value.origin === "drawn" && fits(value, sizes));
}

function fits({ hex }: Value, sizes: number[]): boolean {
  return hex !== undefined && sizes.includes(hex.length / 2);
}

function keepIfOffered<Choice>(choice: Choice, offered: Choice[]): Choice {
  return offered.includes(choice) ? choice : (offered[0] ?? choice);
}

import { Glyph, type Look } from "./Glyph";

/** A glyph, with a halo that gives a finger more to hit and shows the focus. */
export function Dot({ isRinged, ...look }: Look & { isRinged?: boolean }) {
  return (
    <>
      <circle className={`plot__halo${isRinged ? " plot__halo--ringed" : ""}`} r={8} />
      <Glyph {...look} />
    </>
  );
}

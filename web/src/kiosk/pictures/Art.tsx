import { PICTURES } from "./gallery";
import { BRUSH, type Sketch } from "./sketch";

export function Art({ picture, strokes }: Sketch) {
  return (
    <svg viewBox="0 0 100 100" aria-hidden>
      {picture && PICTURES[picture].map(([fill, path]) => <path key={path} d={path} fill={fill} />)}
      <g fill="none" strokeWidth={BRUSH} strokeLinecap="round" strokeLinejoin="round">
        {strokes.map(({ ink, path }, index) => (
          <path key={index} d={path} stroke={ink} />
        ))}
      </g>
    </svg>
  );
}

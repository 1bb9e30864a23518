/** A picture as the visitor made it, and as the bytes that go to the board. */

import { GROUND, type PictureName, PICTURES } from "./gallery";

export interface Stroke {
  ink: string;
  /** An SVG path on the square of 100. */
  path: string;
}

export interface Sketch {
  picture?: PictureName;
  strokes: readonly Stroke[];
}

export const BRUSH = 8;

/** Pixels a side. At four bytes each, two pictures take the simulated board under a second. */
export const SIDE = 96;

/**
 * Where the pixel that is `index`th in the message lies in the picture. Pixels go in squares of
 * two by two, one cipher block each, so that ECB keeps as much detail across as down.
 */
function placeOf(index: number): number {
  const [square, corner] = [index >> 2, index & 3];
  const x = (square % (SIDE / 2)) * 2 + (corner & 1);
  const y = Math.floor(square / (SIDE / 2)) * 2 + (corner >> 1);
  return y * SIDE + x;
}

export function toBytes({ picture, strokes }: Sketch): Uint8Array {
  const pen = new OffscreenCanvas(SIDE, SIDE).getContext("2d", { willReadFrequently: true });
  if (!pen) throw new Error("The browser has no canvas.");
  pen.scale(SIDE / 100, SIDE / 100);
  pen.fillStyle = GROUND;
  pen.fillRect(0, 0, 100, 100);
  for (const [fill, path] of picture ? PICTURES[picture] : []) {
    pen.fillStyle = fill;
    pen.fill(new Path2D(path));
  }
  pen.lineWidth = BRUSH;
  pen.lineCap = pen.lineJoin = "round";
  for (const { ink, path } of strokes) {
    pen.strokeStyle = ink;
    pen.stroke(new Path2D(path));
  }
  const pixels = new Uint32Array(pen.getImageData(0, 0, SIDE, SIDE).data.buffer);
  return new Uint8Array(pixels.map((_, index) => pixels[placeOf(index)] ?? 0).buffer);
}

/** Any bytes as a picture: of each four, the first three are red, green and blue. */
export function toImage(bytes: Uint8Array): ImageData {
  const image = new ImageData(SIDE, SIDE);
  for (let index = 0; index < SIDE * SIDE; index++) {
    const at = placeOf(index) * 4;
    image.data.set(bytes.subarray(index * 4, index * 4 + 3), at);
    image.data[at + 3] = 0xff;
  }
  return image;
}

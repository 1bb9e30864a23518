const PIECE_BYTES = 2 ** 20;

/** Compares a piece at a time, as either may be far larger than the page's heap should get. */
export async function haveSameBytes(a: Blob, b: Blob): Promise<boolean> {
  if (a.size !== b.size) return false;
  for (let start = 0; start < a.size; start += PIECE_BYTES) {
    const piece = async (blob: Blob) =>
      new Uint8Array(await blob.slice(start, start + PIECE_BYTES).arrayBuffer());
    const [ours, theirs] = await Promise.all([piece(a), piece(b)]);
    if (ours.some((byte, index) => byte !== theirs[index])) return false;
  }
  return true;
}

/** For places in rising order, a lane each (0, 1, -1, 2, ...) in which none is within `gap`. */
export function swarm(places: number[], gap: number): number[] {
  const ends: number[] = [];
  return places.map((place) => {
    const free = ends.findIndex((end) => place - end >= gap);
    const nth = free < 0 ? ends.length : free;
    ends[nth] = place;
    return nth % 2 ? (nth + 1) / 2 : 0 - nth / 2;
  });
}

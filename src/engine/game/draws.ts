/** The generator of 18xx.games. A game can be exported only if its chance comes from this. */
export function seededDraws(seed: number): () => number {
  let state = seed % 2 ** 31;
  return () => (state = (Math.imul(1103515245, state) + 12345) & 0x7fffffff);
}

/** Draws a number for each item in turn, and sorts them by it. */
export function shuffle<T>(seed: number, items: readonly T[]): T[] {
  const draw = seededDraws(seed);
  return items
    .map((item) => ({ item, rank: draw() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item);
}

import { city, town, type TileDesign } from '../../../engine/board/notation.ts';
import { must } from '../../../engine/must.ts';

// prettier-ignore
const STANDARD: Readonly<Record<string, Omit<TileDesign, 'id' | 'count'>>> = {
  1: { color: 'yellow', stops: [town(10, [1, 3]), town(10, [0, 4])] },
  2: { color: 'yellow', stops: [town(10, [0, 3]), town(10, [1, 2])] },
  3: { color: 'yellow', stops: [town(10, [0, 1])] },
  4: { color: 'yellow', stops: [town(10, [0, 3])] },
  5: { color: 'yellow', stops: [city(20, [0, 1])] },
  6: { color: 'yellow', stops: [city(20, [0, 2])] },
  7: { color: 'yellow', lines: [[0, 1]] },
  8: { color: 'yellow', lines: [[0, 2]] },
  9: { color: 'yellow', lines: [[0, 3]] },
  12: { color: 'green', stops: [city(30, [0, 1, 2])] },
  13: { color: 'green', stops: [city(30, [0, 2, 4])] },
  14: { color: 'green', stops: [city(30, [0, 1, 3, 4], { slots: 2 })] },
  15: { color: 'green', stops: [city(30, [0, 1, 2, 3], { slots: 2 })] },
  16: { color: 'green', lines: [[0, 2], [1, 3]] },
  18: { color: 'green', lines: [[0, 3], [1, 2]] },
  19: { color: 'green', lines: [[0, 3], [2, 4]] },
  20: { color: 'green', lines: [[0, 3], [1, 4]] },
  23: { color: 'green', lines: [[0, 3], [0, 4]] },
  24: { color: 'green', lines: [[0, 3], [0, 2]] },
  25: { color: 'green', lines: [[0, 2], [0, 4]] },
  26: { color: 'green', lines: [[0, 3], [0, 5]] },
  27: { color: 'green', lines: [[0, 3], [0, 1]] },
  28: { color: 'green', lines: [[0, 4], [0, 5]] },
  29: { color: 'green', lines: [[0, 2], [0, 1]] },
  39: { color: 'brown', lines: [[0, 2], [0, 1], [1, 2]] },
  40: { color: 'brown', lines: [[0, 2], [2, 4], [0, 4]] },
  41: { color: 'brown', lines: [[0, 3], [0, 1], [1, 3]] },
  42: { color: 'brown', lines: [[0, 3], [3, 5], [0, 5]] },
  43: { color: 'brown', lines: [[0, 3], [0, 2], [1, 3], [1, 2]] },
  44: { color: 'brown', lines: [[0, 3], [1, 4], [0, 1], [3, 4]] },
  45: { color: 'brown', lines: [[0, 3], [2, 4], [0, 4], [2, 3]] },
  46: { color: 'brown', lines: [[0, 3], [2, 4], [3, 4], [0, 2]] },
  47: { color: 'brown', lines: [[0, 3], [1, 4], [1, 3], [0, 4]] },
  55: { color: 'yellow', stops: [town(10, [0, 3]), town(10, [1, 4])] },
  56: { color: 'yellow', stops: [town(10, [0, 2]), town(10, [1, 3])] },
  57: { color: 'yellow', stops: [city(20, [0, 3])] },
  58: { color: 'yellow', stops: [town(10, [0, 2])] },
  63: { color: 'brown', stops: [city(40, [0, 1, 2, 3, 4, 5], { slots: 2 })] },
  69: { color: 'yellow', stops: [town(10, [0, 3]), town(10, [2, 4])] },
  70: { color: 'brown', lines: [[0, 1], [0, 2], [1, 3], [2, 3]] },
  205: { color: 'green', stops: [city(30, [0, 1, 3])] },
  206: { color: 'green', stops: [city(30, [0, 5, 3])] },
  448: { color: 'brown', stops: [city(40, [0, 1, 2, 3], { slots: 2 })] },
  611: { color: 'brown', stops: [city(40, [0, 1, 2, 3, 4], { slots: 2 })] },
};

/** Tiles that are the same in every game, from the copies of each number. */
export const standardTiles = (counts: Readonly<Record<string, number>>): TileDesign[] =>
  Object.entries(counts).map(([id, count]) => ({ id, count, ...must(STANDARD[id], `a standard tile ${id}`) }));

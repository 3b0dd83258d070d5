import { city, town, type TileDesign } from '../../../engine/board/notation.ts';
import { must } from '../../../engine/must.ts';

// prettier-ignore
const COMMON: Readonly<Record<number, Omit<TileDesign, 'id' | 'count'>>> = {
  1: { color: 'yellow', stops: [town(10, [1, 3]), town(10, [0, 4])] },
  2: { color: 'yellow', stops: [town(10, [0, 3]), town(10, [1, 2])] },
  3: { color: 'yellow', stops: [town(10, [0, 1])] },
  4: { color: 'yellow', stops: [town(10, [0, 3])] },
  5: { color: 'yellow', stops: [city(20, [0, 1])] },
  6: { color: 'yellow', stops: [city(20, [0, 2])] },
  7: { color: 'yellow', lines: [[0, 1]] },
  8: { color: 'yellow', lines: [[0, 2]] },
  9: { color: 'yellow', lines: [[0, 3]] },
  55: { color: 'yellow', stops: [town(10, [0, 3]), town(10, [1, 4])] },
  56: { color: 'yellow', stops: [town(10, [0, 2]), town(10, [1, 3])] },
  57: { color: 'yellow', stops: [city(20, [0, 3])] },
  58: { color: 'yellow', stops: [town(10, [0, 2])] },
  69: { color: 'yellow', stops: [town(10, [0, 3]), town(10, [2, 4])] },
  14: { color: 'green', stops: [city(30, [0, 1, 3, 4], { slots: 2 })] },
  15: { color: 'green', stops: [city(30, [0, 1, 2, 3], { slots: 2 })] },
  80: { color: 'green', junction: [0, 1, 2] },
  81: { color: 'green', junction: [0, 2, 4] },
  82: { color: 'green', junction: [0, 1, 3] },
  83: { color: 'green', junction: [0, 5, 3] },
  141: { color: 'green', stops: [town(10, [0, 3, 1])] },
  142: { color: 'green', stops: [town(10, [0, 5, 3])] },
  143: { color: 'green', stops: [town(10, [0, 1, 2])] },
  144: { color: 'green', stops: [town(10, [0, 2, 4])] },
  207: { color: 'green', label: 'Y', stops: [city(40, [0, 1, 2, 3], { slots: 2 })] },
  208: { color: 'green', label: 'Y', stops: [city(40, [0, 1, 3, 4], { slots: 2 })] },
  619: { color: 'green', stops: [city(30, [0, 2, 3, 4], { slots: 2 })] },
  622: { color: 'green', label: 'Y', stops: [city(40, [0, 2, 3, 4], { slots: 2 })] },
  63: { color: 'brown', stops: [city(40, [0, 1, 2, 3, 4, 5], { slots: 2 })] },
  544: { color: 'brown', junction: [0, 1, 3, 4] },
  545: { color: 'brown', junction: [0, 1, 2, 3] },
  546: { color: 'brown', junction: [0, 2, 3, 4] },
  769: { color: 'brown', stops: [town(10, [0, 2, 3, 4])] },
  60: { color: 'gray', junction: [0, 1, 2, 3, 4, 5] },
  169: { color: 'gray', junction: [0, 1, 2, 3, 4] },
};

/** So many copies of a tile that every title of the family has. */
export const tile = (id: number, count: number): TileDesign => ({ id: String(id), count, ...must(COMMON[id]) });

import { city, type TileDesign } from '../../../engine/board/notation.ts';
import { standardTiles } from '../../../families/classic/rules/tiles.ts';

// prettier-ignore
const standard = standardTiles({
  1: 1, 2: 1, 3: 2, 4: 2, 7: 4, 8: 8, 9: 7, 14: 3, 15: 2, 16: 1, 18: 1, 19: 1, 20: 1, 23: 3, 24: 3, 25: 1, 26: 1,
  27: 1, 28: 1, 29: 1, 39: 1, 40: 1, 41: 2, 42: 2, 43: 2, 44: 1, 45: 2, 46: 2, 47: 1, 55: 1, 56: 1, 57: 4, 58: 2, 63: 3, 69: 1, 70: 1,
});

// prettier-ignore
const labelled: readonly TileDesign[] = [
  { id: '53', color: 'green', count: 2, label: 'B', stops: [city(50, [0, 2, 4])] },
  { id: '54', color: 'green', count: 1, label: 'NY', stops: [city(60, [0, 1], { at: 0.5 }), city(60, [2, 3], { at: 2.5 })] },
  { id: '59', color: 'green', count: 2, label: 'OO', stops: [city(40, [0]), city(40, [2])] },
  { id: '61', color: 'brown', count: 2, label: 'B', stops: [city(60, [0, 2, 3, 4])] },
  { id: '62', color: 'brown', count: 1, label: 'NY', stops: [city(80, [0, 1], { slots: 2 }), city(80, [2, 3], { slots: 2 })] },
  { id: '64', color: 'brown', count: 1, label: 'OO', stops: [city(50, [0, 2]), city(50, [3, 4], { at: 3.5 })] },
  { id: '65', color: 'brown', count: 1, label: 'OO', stops: [city(50, [0, 4]), city(50, [2, 3], { at: 2.5 })] },
  { id: '66', color: 'brown', count: 1, label: 'OO', stops: [city(50, [0, 3]), city(50, [1, 2], { at: 1.5 })] },
  { id: '67', color: 'brown', count: 1, label: 'OO', stops: [city(50, [0, 3]), city(50, [2, 4])] },
  { id: '68', color: 'brown', count: 1, label: 'OO', stops: [city(50, [0, 3]), city(50, [1, 4])] },
];

export const tiles = [...standard, ...labelled].sort((a, b) => Number(a.id) - Number(b.id));

import { city, type TileDesign } from '../../../engine/board/notation.ts';
import { standardTiles } from '../../../families/classic/rules/tiles.ts';

// prettier-ignore
export const tiles: readonly TileDesign[] = [
  ...standardTiles({
    1: 1, 2: 1, 3: 2, 4: 2, 7: Infinity, 8: Infinity, 9: Infinity, 14: 5, 15: 6, 16: 1, 19: 1, 20: 1,
    23: 3, 24: 3, 25: 2, 26: 1, 27: 1, 28: 1, 29: 1, 39: 1, 40: 1, 41: 1, 42: 1, 43: 2,
    44: 1, 45: 1, 46: 1, 47: 2, 55: 1, 56: 1, 57: 7, 58: 2, 69: 1, 70: 1, 611: 5,
  }),
  { id: '915', color: 'gray', count: 1, stops: [city(50, [0, 1, 2, 3, 4], { slots: 3 })] },
  { id: 'X1', color: 'yellow', count: 1, label: 'DC', stops: [city(30, [0, 4])] },
  { id: 'X2', color: 'green', count: 1, label: 'DC', stops: [city(40, [0, 2, 1, 4, 5], { slots: 2 })] },
  { id: 'X3', color: 'green', count: 1, label: 'OO', stops: [city(40, [0, 2]), city(40, [3, 5])] },
  { id: 'X4', color: 'green', count: 1, label: 'OO', stops: [city(40, [0, 1]), city(40, [2, 3])] },
  { id: 'X5', color: 'green', count: 1, label: 'OO', stops: [city(40, [3, 5]), city(40, [0, 4])] },
  { id: 'X6', color: 'brown', count: 1, label: 'DC', stops: [city(70, [0, 1, 2, 3, 4, 5], { slots: 3 })] },
  { id: 'X7', color: 'brown', count: 2, label: 'OO', stops: [city(50, [0, 1, 2, 5, 4], { slots: 2 })] },
  { id: 'X8', color: 'gray', count: 1, label: 'DC', stops: [city(100, [0, 1, 2, 3, 4, 5], { slots: 4 })] },
  { id: 'X9', color: 'gray', count: 1, label: 'OO', stops: [city(70, [0, 1, 2, 4, 5], { slots: 3 })] },
];

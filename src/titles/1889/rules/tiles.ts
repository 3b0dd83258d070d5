import { city, town, type TileDesign } from '../../../engine/board/notation.ts';
import { standardTiles } from '../../../families/classic/rules/tiles.ts';
import { BEGINNER_GAME } from '../listing.ts';

/** J7.4: more copies of common tiles, which records know by names of their own. */
const forBeginners = standardTiles({ 6: 2, 7: 1, 8: 1, 9: 1, 23: 1, 24: 1 }).map((tile) => ({
  ...tile,
  id: `Beg${tile.id}`,
  onlyWithOption: BEGINNER_GAME,
}));

// prettier-ignore
export const tiles: readonly TileDesign[] = [
  ...standardTiles({
    3: 2, 5: 2, 6: 2, 7: 2, 8: 5, 9: 5, 12: 1, 13: 1, 14: 1, 15: 3, 16: 1, 19: 1, 20: 1, 23: 2, 24: 2, 25: 1,
    26: 1, 27: 1, 28: 1, 29: 1, 39: 1, 40: 1, 41: 1, 42: 1, 45: 1, 46: 1, 47: 1, 57: 2, 58: 3, 205: 1, 206: 1, 448: 4, 611: 2,
  }),
  { id: '437', color: 'yellow', count: 1, onlyByPrivate: 'MF', stops: [town(30, [0, 2])] },
  { id: '438', color: 'yellow', count: 1, label: 'H', cost: 80, stops: [city(40, [0, 2])] },
  { id: '439', color: 'green', count: 1, label: 'H', cost: 80, stops: [city(60, [0, 2, 4], { slots: 2 })] },
  { id: '440', color: 'green', count: 1, label: 'T', stops: [city(40, [0, 1, 2], { slots: 2 })] },
  { id: '465', color: 'brown', count: 1, label: 'K', stops: [city(60, [0, 1, 2, 3], { slots: 3 })] },
  { id: '466', color: 'brown', count: 1, label: 'T', stops: [city(60, [0, 1, 2], { slots: 2 })] },
  { id: '492', color: 'brown', count: 1, label: 'H', stops: [city(80, [0, 1, 2, 3, 4, 5], { slots: 3 })] },
  ...forBeginners,
];

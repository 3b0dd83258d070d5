import type { Action } from '../../../engine/index.ts';
import type { Example } from '../../../guide/walkthroughs/example.ts';
import { PLAYERS } from '../../../guide/walkthroughs/walkthrough.ts';
import { components } from '../rules/components.ts';

const SEATS = [0, 1, 2];
const by = 'B&O';
const allPass = SEATS.map((seat): Action => ({ type: 'pass', by: seat, step: 'stock' }));

/** B&O, which this seed draws for CV, builds from Baltimore to Washington. */
export const example: Example = {
  request: { title: components.id, players: PLAYERS.slice(0, SEATS.length), seed: 2 },
  followed: [by],
  steps: [
    components.cards.map(({ id, price }, turn) => ({
      type: 'buy-company',
      by: turn % SEATS.length,
      company: id,
      price,
    })),
    [{ type: 'par', by: 2, corporation: by, price: 70 }],
    SEATS.map((seat) => ({ type: 'buy-share', by: seat, corporation: by, from: 'ipo' })),
    allPass,
    [
      { type: 'lay-tile', by, hex: 'G7', tile: '9', rotation: 1 },
      { type: 'buy-train', by, train: '2-0', name: '2', price: 80 },
      { type: 'pass', by, step: 'trains' },
    ],
    allPass,
    [
      { type: 'lay-tile', by, hex: 'F8', tile: 'X1', rotation: 0 },
      { type: 'pass', by, step: 'station' },
      { type: 'run', by, routes: [{ train: '2-0', path: ['H6/0', 'G7', 'F8/0'] }] },
    ],
  ],
};

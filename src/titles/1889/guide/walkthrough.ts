import type { Action, CorporationId, PlayerId, StepName } from '../../../engine/index.ts';
import { PLAYERS, type Walkthrough } from '../../../guide/walkthroughs/walkthrough.ts';
import { firstGame, listing } from '../listing.ts';

const buy = (by: PlayerId, corporation: CorporationId): Action => ({ type: 'buy-share', by, corporation, from: 'ipo' });
const pass = (by: PlayerId | CorporationId, step: StepName = 'stock'): Action => ({ type: 'pass', by, step });

const twoTrains = (by: CorporationId, first: number): Action[] =>
  [first, first + 1].map((copy) => ({ type: 'buy-train', by, train: `2-${String(copy)}`, name: '2', price: 80 }));

const steps: readonly (readonly Action[])[] = [
  // 1
  [{ type: 'par', by: 0, corporation: 'IR', price: 70 }],
  // 2
  [
    { type: 'par', by: 1, corporation: 'SR', price: 65 },
    { type: 'par', by: 2, corporation: 'KO', price: 75 },
    buy(3, 'KO'),
    ...[buy(0, 'IR'), buy(1, 'SR'), buy(2, 'KO'), buy(3, 'SR')],
    ...[buy(0, 'IR'), buy(1, 'SR'), buy(2, 'KO'), buy(3, 'SR')],
  ],
  // 3
  [buy(0, 'IR')],
  // 4
  [buy(1, 'SR'), buy(2, 'KO'), buy(3, 'IR')],
  // 5
  [{ type: 'lay-tile', by: 'KO', hex: 'J3', tile: '8', rotation: 3 }, ...twoTrains('KO', 0), pass('KO', 'trains')],
  // 6
  [{ type: 'lay-tile', by: 'IR', hex: 'E2', tile: '5', rotation: 4 }],
  // 7
  twoTrains('IR', 2),
  // 8
  [
    pass('IR', 'trains'),
    { type: 'lay-tile', by: 'SR', hex: 'I2', tile: '6', rotation: 4 },
    ...twoTrains('SR', 4),
    pass('SR', 'trains'),
    ...[pass(0), pass(1), pass(2), buy(3, 'IR'), pass(3), pass(0), pass(1), pass(2), pass(3)],
  ],
  // 9
  [
    { type: 'lay-tile', by: 'KO', hex: 'J5', tile: '58', rotation: 2 },
    {
      type: 'run',
      by: 'KO',
      routes: [
        { train: '2-0', path: ['K4/0', 'J3', 'J1/0'] },
        { train: '2-1', path: ['K4/0', 'J5/0'] },
      ],
    },
    { type: 'dividend', by: 'KO', kind: 'payout' },
    pass('KO', 'trains'),
    { type: 'lay-tile', by: 'IR', hex: 'F3', tile: '5', rotation: 2 },
  ],
  // 10
  [{ type: 'place-station', by: 'IR', hex: 'F3', city: 0 }],
  // 11
  [
    {
      type: 'run',
      by: 'IR',
      routes: [
        { train: '2-2', path: ['E2/0', 'F1/0'] },
        { train: '2-3', path: ['F3/0', 'F1/0'] },
      ],
    },
  ],
  // 12
  [{ type: 'dividend', by: 'IR', kind: 'payout' }],
  // 13
  [{ type: 'buy-train', by: 'IR', train: '3-0', name: '3', price: 180 }],
  // 14
  [pass('IR', 'trains')],
];

export const walkthrough: Walkthrough = {
  request: { title: listing.id, players: PLAYERS, seed: 1, options: firstGame },
  hero: 0,
  followed: ['IR'],
  steps,
};

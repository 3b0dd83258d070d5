import type { Action } from '../../../engine/index.ts';
import { PLAYERS, type Walkthrough } from '../../../guide/walkthroughs/walkthrough.ts';

const steps: readonly (readonly Action[])[] = [
  // 1
  [],
  // 2
  [
    { type: 'bid', by: 0, company: 'M14', price: 100 },
    { type: 'bid', by: 0, company: 'C6', price: 100 },
    { type: 'pass', by: 0, step: 'stock' },
  ],
  // 3
  [
    { type: 'bid', by: 1, company: 'M14', price: 110 },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'bid', by: 2, company: 'C2', price: 100 },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'bid', by: 3, company: 'P1', price: 20 },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'bid', by: 0, company: 'M14', price: 125 },
    { type: 'pass', by: 0, step: 'stock' },
  ],
  // 4
  [
    { type: 'bid', by: 1, company: 'M6', price: 100 },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: 1, step: 'stock' },
  ],
  // 5
  [{ type: 'buy-train', by: '14', train: 'L-2', name: 'L', price: 60 }],
  // 6
  [
    { type: 'lay-tile', by: '14', hex: 'AA25', tile: '621', rotation: 1 },
    { type: 'run', by: '14', routes: [{ train: 'L-2', path: ['AA25/0'] }] },
  ],
  // 7
  [
    { type: 'buy-train', by: '6', train: 'L-3', name: 'L', price: 60 },
    { type: 'pass', by: '6', step: 'track' },
    { type: 'run', by: '6', routes: [{ train: 'L-3', path: ['AG13/0', 'AG13/1'] }] },
    { type: 'pass', by: '6', step: 'trains' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'lay-tile', by: '14', hex: 'Z26', tile: '58', rotation: 4 },
    { type: 'run', by: '14', routes: [{ train: 'L-2', path: ['AA25/0', 'Z26/0'] }] },
  ],
  // 8
  [
    { type: 'pass', by: '14', step: 'trains' },
    { type: 'pass', by: '6', step: 'track' },
    { type: 'run', by: '6', routes: [{ train: 'L-3', path: ['AG13/0', 'AG13/1'] }] },
    { type: 'pass', by: '6', step: 'trains' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: '14', step: 'track' },
    { type: 'run', by: '14', routes: [{ train: 'L-2', path: ['AA25/0', 'Z26/0'] }] },
    { type: 'convert-train', by: '14', train: 'L-2' },
  ],
  // 9
  [
    { type: 'pass', by: '14', step: 'trains' },
    { type: 'pass', by: '6', step: 'track' },
    { type: 'run', by: '6', routes: [{ train: 'L-3', path: ['AG13/0', 'AG13/1'] }] },
    { type: 'pass', by: '6', step: 'trains' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'par', by: 0, corporation: 'GWR', price: 80 },
  ],
  // 10
  [
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'buy-share', by: 0, corporation: 'GWR', from: 'ipo' },
  ],
  // 11
  [
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: '14', step: 'track' },
    { type: 'run', by: '14', routes: [{ train: 'L-2', path: ['AA25/0', 'Z26/0'] }] },
  ],
  // 12
  [
    { type: 'pass', by: '14', step: 'trains' },
    { type: 'pass', by: '6', step: 'track' },
    { type: 'run', by: '6', routes: [{ train: 'L-3', path: ['AG13/0', 'AG13/1'] }] },
    { type: 'pass', by: '6', step: 'trains' },
    { type: 'lay-tile', by: 'GWR', hex: 'AB24', tile: '6', rotation: 1 },
    { type: 'pass', by: 'GWR', step: 'destination' },
    { type: 'buy-train', by: 'GWR', train: 'L-19', name: '2', price: 120 },
  ],
  // 13
  [
    { type: 'pass', by: 'GWR', step: 'trains' },
    { type: 'pass', by: '14', step: 'track' },
    { type: 'run', by: '14', routes: [{ train: 'L-2', path: ['AA25/0', 'Z26/0'] }] },
  ],
  // 14
  [
    { type: 'pass', by: '14', step: 'trains' },
    { type: 'pass', by: '6', step: 'track' },
    { type: 'run', by: '6', routes: [{ train: 'L-3', path: ['AG13/0', 'AG13/1'] }] },
    { type: 'pass', by: '6', step: 'trains' },
    { type: 'pass', by: 'GWR', step: 'track' },
    { type: 'pass', by: 'GWR', step: 'destination' },
    { type: 'run', by: 'GWR', routes: [{ train: 'L-19', path: ['AB24/0', 'AA25/0'] }] },
    { type: 'dividend', by: 'GWR', kind: 'payout' },
  ],
  // 15
  [
    { type: 'pass', by: 'GWR', step: 'trains' },
    { type: 'acquire-minor', by: 'GWR', minor: '14' },
    { type: 'pay-for-minor', by: 'GWR', shares: 2 },
    { type: 'settle-station', by: 'GWR', fate: 'replace' },
  ],
  // 16
  [
    { type: 'pass', by: 'GWR', step: 'bonus-track' },
    { type: 'pass', by: 'GWR', step: 'shares' },
  ],
];

export const walkthrough: Walkthrough = {
  request: { title: '1822CA', players: PLAYERS, seed: 61 },
  hero: 0,
  followed: ['14', 'GWR'],
  steps,
};

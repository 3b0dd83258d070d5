import type { Action } from '../../../engine/index.ts';
import { PLAYERS, type Walkthrough } from '../../../guide/walkthroughs/walkthrough.ts';

const steps: readonly (readonly Action[])[] = [
  // 1
  [
    { type: 'bid', by: 0, company: 'CA', price: 165 },
    { type: 'bid', by: 1, company: 'BO', price: 225 },
    { type: 'bid', by: 2, company: 'DH', price: 75 },
    { type: 'bid', by: 3, company: 'CA', price: 170 },
    { type: 'pass', by: 0, step: 'auction' },
    { type: 'buy-company', by: 1, company: 'SV', price: 20 },
    { type: 'pass', by: 2, step: 'auction' },
    { type: 'buy-company', by: 3, company: 'CS', price: 40 },
    { type: 'buy-company', by: 0, company: 'MH', price: 110 },
    { type: 'pass', by: 0, step: 'auction' },
  ],
  // 2
  [{ type: 'par', by: 1, corporation: 'B&O', price: 100 }],
  // 3
  [
    { type: 'buy-share', by: 1, corporation: 'B&O', from: 'ipo' },
    { type: 'par', by: 2, corporation: 'NYNH', price: 67 },
    { type: 'par', by: 3, corporation: 'PRR', price: 67 },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'buy-share', by: 1, corporation: 'B&O', from: 'ipo' },
    { type: 'buy-share', by: 2, corporation: 'NYNH', from: 'ipo' },
    { type: 'buy-share', by: 3, corporation: 'PRR', from: 'ipo' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'buy-share', by: 1, corporation: 'B&O', from: 'ipo' },
  ],
  // 4
  [
    { type: 'buy-share', by: 2, corporation: 'NYNH', from: 'ipo' },
    { type: 'buy-share', by: 3, corporation: 'PRR', from: 'ipo' },
    { type: 'buy-share', by: 0, corporation: 'B&O', from: 'ipo' },
  ],
  // 5
  [
    { type: 'buy-share', by: 2, corporation: 'NYNH', from: 'ipo' },
    { type: 'buy-share', by: 3, corporation: 'PRR', from: 'ipo' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'buy-share', by: 2, corporation: 'NYNH', from: 'ipo' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
  ],
  // 6
  [],
  // 7
  [{ type: 'lay-tile', by: 'B&O', hex: 'I17', tile: '9', rotation: 1 }],
  // 8
  [],
  // 9
  [
    { type: 'buy-train', by: 'B&O', train: '2-0', name: '2', price: 80 },
    { type: 'buy-train', by: 'B&O', train: '2-1', name: '2', price: 80 },
  ],
  // 10
  [
    { type: 'pass', by: 'B&O', step: 'trains' },
    { type: 'lay-tile', by: 'NYNH', hex: 'F20', tile: '69', rotation: 4 },
    { type: 'buy-train', by: 'NYNH', train: '2-2', name: '2', price: 80 },
    { type: 'buy-train', by: 'NYNH', train: '2-3', name: '2', price: 80 },
    { type: 'pass', by: 'NYNH', step: 'trains' },
    { type: 'lay-tile', by: 'PRR', hex: 'H10', tile: '57', rotation: 1 },
    { type: 'pass', by: 'PRR', step: 'station' },
    { type: 'buy-train', by: 'PRR', train: '2-4', name: '2', price: 80 },
    { type: 'buy-train', by: 'PRR', train: '2-5', name: '2', price: 80 },
    { type: 'pass', by: 'PRR', step: 'trains' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'buy-share', by: 0, corporation: 'B&O', from: 'ipo' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'buy-share', by: 2, corporation: 'B&O', from: 'ipo' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
  ],
  // 11
  [{ type: 'lay-tile', by: 'B&O', hex: 'J14', tile: '57', rotation: 0 }],
  // 12
  [
    { type: 'pass', by: 'B&O', step: 'station' },
    {
      type: 'run',
      by: 'B&O',
      routes: [
        { train: '2-0', path: ['I15/0', 'I17', 'I19/0'] },
        { train: '2-1', path: ['I15/0', 'J14/0'] },
      ],
    },
  ],
  // 13
  [{ type: 'dividend', by: 'B&O', kind: 'payout' }],
  // 14
  [{ type: 'buy-train', by: 'B&O', train: '3-0', name: '3', price: 180 }],
  // 15
  [
    { type: 'pass', by: 'B&O', step: 'trains' },
    { type: 'pass', by: 'B&O', step: 'privates' },
    { type: 'lay-tile', by: 'NYNH', hex: 'E19', tile: '57', rotation: 2 },
    { type: 'run', by: 'NYNH', routes: [{ train: '2-2', path: ['G19/0', 'F20/1'] }] },
    { type: 'dividend', by: 'NYNH', kind: 'payout' },
    { type: 'pass', by: 'NYNH', step: 'trains' },
    { type: 'pass', by: 'NYNH', step: 'privates' },
    { type: 'lay-tile', by: 'PRR', hex: 'H14', tile: '9', rotation: 1 },
    { type: 'pass', by: 'PRR', step: 'station' },
    { type: 'run', by: 'PRR', routes: [{ train: '2-4', path: ['H12/0', 'H10/0'] }] },
    { type: 'dividend', by: 'PRR', kind: 'payout' },
    { type: 'pass', by: 'PRR', step: 'trains' },
    { type: 'pass', by: 'PRR', step: 'privates' },
  ],
];

export const walkthrough: Walkthrough = {
  request: { title: '1830', players: PLAYERS, seed: 1830 },
  hero: 1,
  followed: ['B&O'],
  steps,
};

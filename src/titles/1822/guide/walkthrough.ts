import type { Action } from '../../../engine/index.ts';
import { PLAYERS, type Walkthrough } from '../../../guide/walkthroughs/walkthrough.ts';

const steps: readonly (readonly Action[])[] = [
  // 1
  [],
  // 2
  [
    { type: 'bid', by: 0, company: 'M24', price: 100 },
    { type: 'bid', by: 0, company: 'C1', price: 120 },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 0, step: 'stock' },
  ],
  // 3
  [
    { type: 'buy-train', by: '24', train: 'L-3', name: 'L', price: 60 },
    { type: 'pass', by: '24', step: 'track' },
    { type: 'run', by: '24', routes: [{ train: 'L-3', path: ['D35/0', 'D35/1'] }] },
  ],
  // 4
  [
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: '24', step: 'track' },
    { type: 'run', by: '24', routes: [{ train: 'L-3', path: ['D35/0', 'D35/1'] }] },
    { type: 'pass', by: '24', step: 'trains' },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: '24', step: 'track' },
    { type: 'run', by: '24', routes: [{ train: 'L-3', path: ['D35/0', 'D35/1'] }] },
    { type: 'convert-train', by: '24', train: 'L-3' },
  ],
  // 5
  [
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'par', by: 0, corporation: 'LNWR', price: 100 },
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'buy-share', by: 0, corporation: 'LNWR', from: 'ipo' },
  ],
  // 6
  [
    { type: 'pass', by: 1, step: 'stock' },
    { type: 'pass', by: 2, step: 'stock' },
    { type: 'pass', by: 3, step: 'stock' },
    { type: 'pass', by: 0, step: 'stock' },
    { type: 'pass', by: '24', step: 'track' },
    { type: 'run', by: '24', routes: [{ train: 'L-3', path: ['D35/0', 'D35/1'] }] },
    { type: 'lay-tile', by: 'LNWR', hex: 'M36', tile: '4', rotation: 0 },
    { type: 'buy-train', by: 'LNWR', train: 'L-19', name: '2', price: 120 },
  ],
  // 7
  [
    { type: 'pass', by: 'LNWR', step: 'trains' },
    { type: 'pass', by: '24', step: 'track' },
    { type: 'run', by: '24', routes: [{ train: 'L-3', path: ['D35/0', 'D35/1'] }] },
    { type: 'pass', by: '24', step: 'trains' },
    { type: 'lay-tile', by: 'LNWR', hex: 'M38', tile: 'X20', rotation: 0 },
    { type: 'run', by: 'LNWR', routes: [{ train: 'L-19', path: ['M36/0', 'M38/3'] }] },
    { type: 'dividend', by: 'LNWR', kind: 'payout' },
  ],
];

export const walkthrough: Walkthrough = {
  request: { title: '1822', players: PLAYERS, seed: 1 },
  hero: 0,
  followed: ['24', 'LNWR'],
  steps,
};

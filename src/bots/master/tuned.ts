import type { Game } from '../../engine/index.ts';
import { CLUB, type Weights } from '../weights.ts';
import tuned from './tuned.json' with { type: 'json' };

/** By title, as `scripts/tune.ts` left them. A scenario such as 1822CA-ERS takes those of its game. */
const TUNED = new Map<string, Weights>(
  Object.entries(tuned).map(([title, weights]) => [title, { ...CLUB, ...weights }]),
);

export const tunedFor = (title: string): Weights => TUNED.get(title) ?? TUNED.get(title.replace(/-.*/, '')) ?? CLUB;

export const tunedWeights = ({ setup }: Game): Weights => tunedFor(setup.title);

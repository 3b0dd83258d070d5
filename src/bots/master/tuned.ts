import type { Game } from '../../engine/index.ts';
import { clubWeights } from '../knowledge/index.ts';
import { CLUB, type Weights } from '../weights.ts';
import tuned from './tuned.json' with { type: 'json' };

/** By title, as `scripts/tune.ts` left them. A scenario such as 1822CA-ERS takes those of its game. */
const TUNED = new Map<string, Weights>(
  Object.entries(tuned).map(([title, weights]) => [title, { ...CLUB, ...weights }]),
);

export function tunedWeights(game: Game): Weights {
  const { title } = game.setup;
  return TUNED.get(title) ?? TUNED.get(title.replace(/-.*/, '')) ?? clubWeights(game);
}

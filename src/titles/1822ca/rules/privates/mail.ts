import { owns } from '../../../../engine/companies/ownership.ts';
import type { Corporation, Game } from '../../../../engine/game/state.ts';
import type { Call, Runner } from '../../../../engine/routes/runner.ts';
import type { Power } from '../../../../engine/moves/steps.ts';
import { isLocal } from '../../../../families/1822/rules/routes/cars.ts';
import { byEra, paysPlayersOnly } from './common.ts';

const LARGE = ['P22', 'P23'];
const SMALL = ['P24', 'P25'];
export const SMALL_MAIL = [20, 30, 40] as const;

/** P22 to P25: each pays its major for one route of every run. */
export const mailContract: Power = { income: paysPlayersOnly };

const highest = (amounts: number[], count: number): number[] => amounts.sort((a, b) => b - a).slice(0, count);

/** B10.12: a large contract pays half of a route's two ends, a small one by the phase, and a route carries one. */
export function mail(
  game: Game,
  major: Corporation,
  routes: readonly { runner: Runner; calls: readonly Call[] }[],
): number {
  const owned = (contracts: readonly string[]) => contracts.filter((id) => owns(game, major.id, id));
  const [large, small] = [owned(LARGE), owned(SMALL)];
  if (large.length + small.length === 0) return 0;
  const ends = routes
    .filter(({ runner }) => !isLocal(runner.train))
    .map(({ calls }) => ((calls[0]?.value ?? 0) + (calls.at(-1)?.value ?? 0)) / 2);
  const payments = [...highest(ends, large.length), ...small.map(() => byEra(game, SMALL_MAIL))];
  return highest(payments, routes.length).reduce((sum, amount) => sum + amount, 0);
}

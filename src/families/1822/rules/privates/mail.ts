import { companiesOf, powerOf } from '../../../../engine/companies/ownership.ts';
import type { Corporation, Game } from '../../../../engine/game/state.ts';
import type { Call, Runner } from '../../../../engine/routes/runner.ts';
import type { Power } from '../../../../engine/moves/steps.ts';
import { isLocal } from '../routes/cars.ts';
import { paysPlayersOnly } from './common.ts';

/** It pays its major for one route of every run: half of the route's two ends. */
export const mailContract: Power = { income: paysPlayersOnly, mail: 'ends' };

const highest = (amounts: number[], count: number): number[] => amounts.sort((a, b) => b - a).slice(0, count);

/** B10.12: a route carries one contract's mail, and the best payments are taken. */
export function mail(
  game: Game,
  major: Corporation,
  routes: readonly { runner: Runner; calls: readonly Call[] }[],
): number {
  const contracts = companiesOf(game, major.id)
    .map(({ id }) => powerOf(game, id)?.mail)
    .filter((contract) => contract !== undefined);
  if (contracts.length === 0) return 0;
  const fixed = contracts.filter((contract) => contract !== 'ends').map((contract) => contract(game));
  const ends = routes
    .filter(({ runner }) => !isLocal(runner.train))
    .map(({ calls }) => ((calls[0]?.value ?? 0) + (calls.at(-1)?.value ?? 0)) / 2);
  const payments = [...highest(ends, contracts.length - fixed.length), ...fixed];
  return highest(payments, routes.length).reduce((sum, amount) => sum + amount, 0);
}

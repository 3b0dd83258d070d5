import { hexOf, type Fare, type Game, type PaidRoute } from '../../engine/index.ts';
import { sayIfKnown } from '../messages.ts';
import type { Words } from '../words.ts';

/** The terms that add up to a route's revenue: its stops in order, then its bonuses. */
export const faresOf = ({ t }: Words, game: Game, fares: readonly Fare[], paid?: PaidRoute): string[] => [
  ...fares.map(({ hex, amount }) => t('run.fare', { place: hexOf(game, hex).design.name ?? hex, amount })),
  ...(paid?.bonuses ?? []).map(({ kind, amount }) =>
    t('run.fare', { place: sayIfKnown(t, `run.bonus.${kind}`) ?? t('run.bonus.other'), amount }),
  ),
];

import { cardOf, leadingBid } from '../../../engine/index.ts';
import type { Action, Choice, Game, PlayerId } from '../../../engine/index.ts';
import type { Turn } from '../../../bots/bot.ts';
import { bid, ofType } from '../../../bots/choices.ts';
import { MOST_MAJORS, runBy } from '../../../bots/novice/stock.ts';
import { bestBy } from '../../../bots/reasons.ts';
import { majorsOf } from '../../../bots/value/places.ts';
import { useOf } from './privates.ts';

const MOST_MINORS = 2;
/** The most that `novice` bids. */
const LIMITS = { minor: 125, concession: 115, train: 80, private: 30 };

function limitOf(game: Game, player: PlayerId, company: string): number {
  const { kind } = cardOf(game, company);
  const led = game.bids.filter(
    (each) =>
      each.player === player && leadingBid(game, each.company) === each && cardOf(game, each.company).kind === kind,
  );
  const minors = runBy(game, player).filter((corporation) => corporation.kind === 'minor');
  if (kind === 'minor') return game.phase < 2 && minors.length + led.length < MOST_MINORS ? LIMITS.minor : -1;
  if (kind === 'concession')
    return game.phase < 3 && majorsOf(game, player).length + led.length < (game.phase < 2 ? 1 : MOST_MAJORS)
      ? LIMITS.concession
      : -1;
  const use = useOf(game, company);
  if (game.phase > 4 || !use) return -1;
  return use.class === 'permanent' || use.train !== undefined ? LIMITS.train : LIMITS.private;
}

export function noviceBid({ game, player, choices }: Turn, cash: number): Action | undefined {
  const limit = ({ company }: Choice<'bid'>) => limitOf(game, player, company);
  const lot = bestBy(
    ofType(choices, 'bid').filter((choice) => choice.min <= Math.min(cash, limit(choice))),
    (choice) => limit(choice) - choice.min + cardOf(game, choice.company).price / 2,
  );
  return lot && bid(lot);
}

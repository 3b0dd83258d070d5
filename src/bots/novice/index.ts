import { cardOf, kindOf, titleOf } from '../../engine/index.ts';
import type { Bot, Offer, Turn } from '../bot.ts';
import { isLastRound } from '../choices.ts';
import { agreesToStop } from '../club/consent.ts';
import { freeMoves } from '../free-moves.ts';
import { knowledgeOf } from '../knowledge.ts';
import { best } from '../reasons.ts';
import type { Lookahead } from '../track/builder.ts';
import { CLUB } from '../weights.ts';

/** It builds towards what is two tiles away, and gives no thought to its rivals' routes. */
export const noviceLookahead = ({ game }: Turn): Lookahead => ({
  weights: { ...CLUB, blocking: 0 },
  tiles: 2,
  lays: 6,
  roundsLeft: isLastRound(game) ? 0 : game.bank < titleOf(game).bank / 5 ? 2 : 10,
});

/** It sells a spare train for its full price, and a private for twice its own. */
function consents(offer: Offer): boolean {
  const { game, player, action } = offer;
  if (action.type === 'end-game') return agreesToStop(game, player);
  if (action.type === 'buy-company') return action.price > 0 && action.price >= 2 * cardOf(game, action.company).price;
  if (action.type !== 'buy-train') return knowledgeOf(game).noviceConsents?.(offer) ?? false;
  const seller = game.corporations.find(({ trains }) => trains.some(({ id }) => id === action.train));
  const { price, rustsIn } = kindOf(game, action.name);
  return action.price >= price && rustsIn !== undefined && (seller?.trains.length ?? 0) > 1;
}

/** Plain rules of thumb, with no forecast. */
export const novice: Bot = {
  move: (turn) =>
    best(freeMoves(turn.game, turn.choices)) ?? knowledgeOf(turn.game).steps[turn.game.step]?.novice(turn),
  consents,
};

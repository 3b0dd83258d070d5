import type { Game } from '../../engine/index.ts';
import type { Bot, Turn } from '../bot.ts';
import { clubWeights, knowledgeOf } from '../knowledge.ts';
import { freeMoves } from '../free-moves.ts';
import { chosen, ranked, type Option } from '../reasons.ts';
import { CARE, type Lookahead } from '../track/lookahead.ts';
import { assumptionsOf } from '../value/appraiser.ts';
import type { Weights } from '../weights.ts';
import { bargainer } from './consent.ts';
import type { Context } from './context.ts';

export function lookaheadOf({ game, weights, care }: Context): Lookahead {
  const roundsLeft = assumptionsOf(game, weights, () => false).calendar.length - 1;
  return { care, roundsLeft };
}

/** The moves worth considering, best first. None where the plain move is right. */
export function weighOptions(context: Context): Option[] {
  const { game, choices } = context;
  const urgent = freeMoves(game, choices);
  return ranked(urgent.length > 0 ? urgent : (knowledgeOf(game).steps[game.step]?.options(context) ?? []));
}

export const contextOf = ({ game, player, decision, choices, chance }: Turn, weights: Weights): Context => ({
  game,
  player,
  decision,
  choices,
  weights,
  care: CARE.steady,
  noise: chance.fraction(),
});

export const clubWith = (weightsFor: (game: Game) => Weights): Bot => ({
  move: (turn) => chosen(weighOptions(contextOf(turn, weightsFor(turn.game))), turn.chance)?.action,
  ...bargainer(weightsFor),
});

export const club = clubWith(clubWeights);

import { titleOf } from '../../engine/index.ts';
import type { Bot, Turn } from '../bot.ts';
import { isLastRound } from '../choices.ts';
import { bargainer } from '../club/consent.ts';
import { freeMoves } from '../free-moves.ts';
import { clubWeights, knowledgeOf } from '../knowledge.ts';
import { best } from '../reasons.ts';
import { CARE, type Lookahead } from '../track/lookahead.ts';

export const noviceLookahead = ({ game }: Turn): Lookahead => ({
  care: CARE.hasty,
  roundsLeft: isLastRound(game) ? 0 : game.bank < titleOf(game).bank / 5 ? 2 : 10,
});

/** Plain rules of thumb, with no forecast but for deals, in which no level may be an easy mark. */
export const novice: Bot = {
  move: (turn) =>
    best(freeMoves(turn.game, turn.choices)) ?? knowledgeOf(turn.game).steps[turn.game.step]?.novice(turn),
  ...bargainer(clubWeights),
};

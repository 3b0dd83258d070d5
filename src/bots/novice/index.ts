import { titleOf } from '../../engine/index.ts';
import type { Bot, Turn } from '../bot.ts';
import { isLastRound } from '../choices.ts';
import { bargainer } from '../club/consent.ts';
import { freeMoves } from '../free-moves.ts';
import { clubWeights, knowledgeOf } from '../knowledge.ts';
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

/** Plain rules of thumb, with no forecast but for deals, in which no level may be an easy mark. */
export const novice: Bot = {
  move: (turn) =>
    best(freeMoves(turn.game, turn.choices)) ?? knowledgeOf(turn.game).steps[turn.game.step]?.novice(turn),
  ...bargainer(clubWeights),
};

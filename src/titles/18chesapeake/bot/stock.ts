import { corporationOf, type Action, type Choice, type Game } from '../../../engine/index.ts';
import { CORE_STEPS } from '../../../bots/steps.ts';
import type { StepPlay } from '../../../bots/tactics.ts';
import { removes } from '../rules/two-players.ts';

/** With two players, the last share of a rival's corporation leaves the game instead of being bought. */
function bringsNothing(game: Game, move: Action | Choice): boolean {
  if (move.type !== 'buy-share' || move.from !== 'pool') return false;
  const corporation = corporationOf(game, move.corporation);
  return corporation.pool === 1 && removes(game, corporation, 'pool');
}

const { stock: usual } = CORE_STEPS;

export const stock: StepPlay = {
  ...usual,
  options: (context) => usual.options(context).filter(({ action }) => !bringsNothing(context.game, action)),
  novice: (turn) =>
    usual.novice({ ...turn, choices: turn.choices.filter((choice) => !bringsNothing(turn.game, choice)) }),
};

import { corporationOf, type Action, type Choice, type Game } from '../../../engine/index.ts';
import { removes } from '../rules/two-players.ts';

/** With two players, the last share of a rival's corporation leaves the game instead of being bought. */
export function candidates(game: Game, choice: Choice): Action[] | undefined {
  if (choice.type !== 'buy-share' || choice.from !== 'pool') return undefined;
  const corporation = corporationOf(game, choice.corporation);
  return corporation.pool === 1 && removes(game, corporation, 'pool') ? [] : undefined;
}

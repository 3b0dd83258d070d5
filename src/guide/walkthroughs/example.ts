import { must, newGame, play } from '../../engine/index.ts';
import type { Walkthrough } from './walkthrough.ts';

export type Example = Pick<Walkthrough, 'request' | 'followed' | 'steps'>;

/** The last run of the last corporation that a walkthrough follows, with the map as it then was. */
export function exampleRun({ request, followed, steps }: Example) {
  const actions = steps.flat();
  const last = actions.findLastIndex(({ type, by }) => type === 'run' && by === followed.at(-1));
  const game = newGame(request);
  for (const action of actions.slice(0, last + 1)) play(game, action);
  const { corporation, run } = must(game.events.find((event) => event.type === 'ran'));
  return { game, corporation, run };
}

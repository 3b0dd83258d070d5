import { knowledgeOf } from '../../bots/knowledge.ts';
import { meanVerdict, rollOut } from '../../bots/search/rollout.ts';
import { CAREFUL, Planner } from '../../bots/turns/planner.ts';
import { judge, netOf, type Verdict } from '../../bots/value/judge.ts';
import { awaitedPlayer, directly, isRefusal, type Action, type Game } from '../../engine/index.ts';
import { positionAfter } from '../replay.ts';
import { deedsOf } from './moves.ts';

/** An auction that is played by rule can go many ways. */
const AUCTION_SEEDS = [1, 2, 3, 4];

/** The net's verdict on a whole move, once the rest of its turn is played well. It is quick, and often out. */
export function glance(game: Game, actions: readonly Action[]): Verdict {
  const { steps, taste } = knowledgeOf(game);
  const net = netOf(game);
  const lookOn = (seed: number) => rollOut(game, { made: actions }, 0, seed).verdict;
  if (game.round.kind === 'auction') return meanVerdict(AUCTION_SEEDS.map(lookOn));
  if (steps[game.step] !== 'judged') return lookOn(0);

  // As in the bots' plans, the next turn must not begin.
  const made = game.round.kind === 'stock' ? deedsOf(actions) : actions;
  const last = made.at(-1);
  if (!last) return judge(net, game);
  const before = made.slice(0, -1).reduce(positionAfter, game);
  if (game.round.kind === 'stock') {
    const after = directly(before, last);
    return judge(net, isRefusal(after) ? before : after);
  }
  const planner = new Planner({ net, taste, breadth: CAREFUL }, awaitedPlayer(game));
  return planner.plansAfter(before, last)[0]?.verdict ?? lookOn(0);
}

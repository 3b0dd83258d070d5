import { bestRun, play, type Action, type Choice, type Decision, type Game } from '../../engine/index.ts';
import { actionsOf } from '../actions-of.ts';
import { movesOfRun } from '../drawing/runs.ts';

/** A corporation that is rehearsed has one small train at most, so this is never reached in earnest. */
const SMALL_SEARCH = 50_000;

function plainest(game: Game, choice: Choice): Action[] {
  const { by } = choice;
  switch (choice.type) {
    case 'attach':
    case 'run':
      return movesOfRun(game, bestRun(game, { attach: true, budget: SMALL_SEARCH }));
    case 'dividend':
      return [{ type: 'dividend', by, kind: 'withhold' }];
    default:
      return actionsOf(game, choice).slice(0, 1);
  }
}

/** Takes a draft past a decision, spending nothing and keeping what is earned. Says whether there was such a way. */
export function idle(draft: Game, { automatic, choices, actor }: Decision): boolean {
  const own = choices.filter(({ by, power }) => by === actor && power === undefined);
  const choice = own.find(({ type }) => type === 'pass') ?? own[0];
  const moves = automatic ? [automatic] : choice ? plainest(draft, choice) : [];
  return moves.length > 0 && moves.every((move) => !play(draft, move));
}

/** Whether the latest move went on into one of these. */
export const hasBegun = ({ events, ending }: Game, what: 'turn' | 'round'): boolean =>
  ending !== null || events.some(({ type }) => type === 'round-began' || type === `${what}-began`);

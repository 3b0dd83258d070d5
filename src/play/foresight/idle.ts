import { bestRun, play, type Action, type Choice, type Decision, type Game } from '../../engine/index.ts';
import { movesOfRun } from '../drawing/runs.ts';

/** A corporation that is rehearsed has one small train at most, so this is never reached in earnest. */
const SMALL_SEARCH = 50_000;

function plainest(game: Game, choice: Choice): Action[] {
  const { by } = choice;
  switch (choice.type) {
    case 'pass':
      return [{ type: 'pass', by, step: choice.step }];
    case 'attach':
    case 'run':
      return movesOfRun(game, bestRun(game, { attach: true, budget: SMALL_SEARCH }));
    case 'dividend':
      return [{ type: 'dividend', by, kind: 'withhold' }];
    case 'place-station':
      return choice.cities.map((city) => ({ type: 'place-station', by, ...city }) as const).slice(0, 1);
    case 'discard-train':
      return choice.trains.map(({ id }) => ({ type: 'discard-train', by, train: id }) as const).slice(0, 1);
    case 'choose':
      return choice.options.map((option) => ({ type: 'choose', by, option }) as const).slice(0, 1);
    default:
      return [];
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

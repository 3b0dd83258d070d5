import { isDealOf } from '../../bots/offers.ts';
import { decision } from '../../engine/index.ts';
import type { Action, Choice, Game, PlayerId } from '../../engine/index.ts';

/** The choice that a legal action takes up, if it is one that needs consent. */
export const dealOf = (game: Game, action: Action): Choice | undefined =>
  decision(game)?.choices.find((choice) => isDealOf(choice, action));

/** These are most of a game's moves, and need not wait for all choices to be listed. */
const NEVER_DEALS = new Set<Action['type']>([
  'pass',
  'bid',
  'par',
  'buy-share',
  'sell-shares',
  'place-station',
  'attach',
  'run',
  'dividend',
  'pay-track',
  'declare-run',
]);

/** The other players who must agree to a legal action. */
export const consentTo = (game: Game, action: Action): readonly PlayerId[] =>
  (NEVER_DEALS.has(action.type) ? undefined : dealOf(game, action)?.consent) ?? [];

/** Whether two actions say the same, in whatever order their fields come. */
export function isSameAction(one: Action, other: Action): boolean {
  const fields = (action: Action) => Object.entries(action).filter(([, value]) => value !== undefined);
  const spelt = (action: Action) => JSON.stringify(fields(action).sort(([a], [b]) => (a < b ? -1 : 1)));
  return one.type === other.type && spelt(one) === spelt(other);
}

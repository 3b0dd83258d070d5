import { isDealOf } from '../../bots/offers.ts';
import { decision } from '../../engine/index.ts';
import type { Action, Choice, Game, PlayerId } from '../../engine/index.ts';

/** The choice that a legal action takes up, if it is one that needs consent. */
export const dealOf = (game: Game, action: Action): Choice | undefined =>
  decision(game)?.choices.find((choice) => isDealOf(choice, action));

const NEGOTIABLE = new Set<Action['type']>(['buy-company', 'buy-train', 'acquire-minor', 'pay-for-minor', 'end-game']);

/** The other players who must agree to a legal action. */
export const consentTo = (game: Game, action: Action): readonly PlayerId[] =>
  (NEGOTIABLE.has(action.type) ? dealOf(game, action)?.consent : undefined) ?? [];

/** Whether two actions say the same, in whatever order their fields come. */
export function isSameAction(one: Action, other: Action): boolean {
  const fields = (action: Action) => Object.entries(action).filter(([, value]) => value !== undefined);
  const spelt = (action: Action) => JSON.stringify(fields(action).sort(([a], [b]) => (a < b ? -1 : 1)));
  return one.type === other.type && spelt(one) === spelt(other);
}

import { powersIn } from '../../engine/index.ts';
import type { Action, ActionFields, ActionType, Choice, CompanyId } from '../../engine/index.ts';

export const ofType = <T extends ActionType>(choices: readonly Choice[], type: T): Choice<T>[] =>
  choices.filter((choice): choice is Choice & Choice<T> => choice.type === type);

/** Whether a choice is taken up by picking one of its hexes, and nothing else. */
export const picksHex = (choice: Choice): choice is Extract<Choice, { hexes: unknown }> => 'hexes' in choice;

/** The move that takes up a choice. */
export const actionOf = <T extends ActionType>(
  { type, by, power }: Choice<T> & { type: T },
  fields: ActionFields[T],
): Action => ({ type, by, ...(power === undefined ? {} : { power }), ...fields }) as Action;

/** The choices that one private opens, or several that are used together. */
export interface PowerGroup {
  readonly key: string;
  readonly companies: readonly [CompanyId, ...CompanyId[]];
  readonly choices: readonly [Choice, ...Choice[]];
}

export function powerGroups(choices: readonly Choice[]): PowerGroup[] {
  const groups = new Map<string, PowerGroup>();
  for (const choice of choices) {
    if (choice.power === undefined || choice.type === 'pass') continue;
    const companies = [choice.power, ...powersIn(choice).slice(1)] as const;
    const key = companies.join('+');
    const earlier = groups.get(key)?.choices;
    groups.set(key, { key, companies, choices: earlier ? [...earlier, choice] : [choice] });
  }
  return [...groups.values()];
}

/** The first of each set of items that a player could not tell apart, such as two trains of one kind. */
export function distinct<Item>(items: readonly Item[], looksOf: (item: Item) => unknown): Item[] {
  const looks = items.map((item) => JSON.stringify(looksOf(item)));
  return items.filter((_, index) => looks.indexOf(looks[index] ?? '') === index);
}

import type { CompanyId } from '../../../engine/game/ids.ts';
import { cardsInPlay, hasOption } from '../../../engine/game/lookup.ts';
import type { Game } from '../../../engine/game/state.ts';
import { titleOf } from '../../../engine/title/title.ts';
import { shuffled } from '../../../families/1822/rules/stock/lots.ts';

const privates = (...numbers: number[]): CompanyId[] => numbers.map((number) => `P${String(number)}`);

export const ONLY_IN_PLUS: readonly CompanyId[] = [...privates(19, 20, 21), 'M25', 'M26', 'M27', 'M28', 'M29', 'M30'];

/** In 1822+ each private bid box has its own stack: trains, track and the rest. Some of each leave the game unseen. */
const STACKS = [
  { lots: privates(1, 3, 4, 13, 14, 19), removed: 0 },
  { lots: privates(2, 5, 8, 10, 11, 12, 21), removed: 1 },
  { lots: privates(6, 7, 9, 15, 16, 17, 18, 20), removed: 2 },
];
const NEVER_REMOVED = 'P5';

export function dealWhole(game: Game): CompanyId[] {
  const plus = hasOption(game, 'plus_expansion');
  const cards = titleOf(game).cards.filter(({ id }) => plus || !ONLY_IN_PLUS.includes(id));
  const pile = shuffled(game, cards, ['M24', 'C1', 'P1']);
  if (!plus || hasOption(game, 'plus_expansion_no_removals')) return pile;
  // The site sorts the privates by stack even where they form a single one, and a game must agree with it to be exported.
  const stacked = STACKS.flatMap(({ lots, removed }) => {
    const stack = pile.filter((lot) => lots.includes(lot));
    const gone = stack.filter((lot) => lot !== NEVER_REMOVED).slice(0, removed);
    return stack.filter((lot) => !gone.includes(lot));
  });
  return [...pile.filter((lot) => !lot.startsWith('P')), ...stacked];
}

export const boxedByStack = (game: Game, pile: readonly CompanyId[]): CompanyId[] | undefined =>
  hasOption(game, 'plus_expansion') && !hasOption(game, 'plus_expansion_single_stack')
    ? STACKS.flatMap(({ lots }) => pile.find((lot) => lots.includes(lot)) ?? [])
    : undefined;

/** The variants of the medium scenario, whatever the number of players. The first that is on holds. */
const VARIANTS = [
  { option: 'advanced', minor: 'M14', lots: privates(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12) },
  { option: 'starter', minor: 'M24', lots: privates(1, 2, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14) },
];

export function dealMedium(game: Game): CompanyId[] {
  const variant = VARIANTS.find(({ option }) => hasOption(game, option));
  const cards = variant
    ? titleOf(game).cards.filter(({ id, kind }) => kind !== 'private' || variant.lots.includes(id))
    : cardsInPlay(game);
  return shuffled(game, cards, [variant?.minor ?? 'M24', 'C1', 'P1']);
}

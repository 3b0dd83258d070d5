import type { CompanyCard } from '../../../../engine/title/components.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { cardOf } from '../../../../engine/game/lookup.ts';
import { shuffle } from '../../../../engine/game/draws.ts';
import { lotOfMinor, withdrawMinor } from '../minors.ts';
import { policiesOf } from '../policies.ts';

/** How many lots of each kind are on sale at once. */
export const BOXES = [
  ['minor', 4],
  ['concession', 3],
  ['private', 3],
] as const;

/** B1.2: The three piles are kept as one list. */
export function shuffled(game: Game, cards: readonly CompanyCard[], first: readonly CompanyId[]): CompanyId[] {
  const lots = shuffle(game.setup.seed, cards).map(({ id }) => id);
  return [...first, ...lots.filter((id) => !first.includes(id))];
}

export function dealLots(game: Game, lots: readonly CompanyId[]): void {
  game.lots = lots;
  for (const minor of game.corporations) {
    if (minor.kind === 'minor' && !lots.includes(lotOfMinor(minor))) withdrawMinor(game, minor);
  }
}

export const ofKind = (game: Game, lots: readonly CompanyId[], kind: CompanyCard['kind']): CompanyId[] =>
  lots.filter((lot) => cardOf(game, lot).kind === kind);

/** The lots that would fill the boxes now. */
export const dueInBoxes = (game: Game): CompanyId[] =>
  BOXES.flatMap(([kind, count]) => {
    const pile = ofKind(game, game.lots, kind);
    return (kind === 'private' ? policiesOf(game).boxedPrivates?.(game, pile) : undefined) ?? pile.slice(0, count);
  });

export function fillBoxes(game: Game): void {
  game.boxes = dueInBoxes(game);
}

/** A lot that goes off sale between two stock rounds leaves its box empty. */
export function emptyBoxes(game: Game): void {
  game.boxes = game.boxes.filter((lot) => game.lots.includes(lot));
}

/** The lots of one kind in the bid boxes, from box 1. */
export const boxed = (game: Game, kind: CompanyCard['kind']): CompanyId[] => ofKind(game, game.boxes, kind);

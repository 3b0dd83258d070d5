import type { CompanyCard } from '../../../../engine/title/components.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { cardOf } from '../../../../engine/game/lookup.ts';
import { titleOf } from '../../../../engine/title/title.ts';
import { lotOfMinor, withdrawMinor } from '../minors.ts';
import { policiesOf } from '../policies.ts';

/** How many lots of each kind are on sale at once. */
export const BOXES = [
  ['minor', 4],
  ['concession', 3],
  ['private', 3],
] as const;

/** The site's generator. A game can be exported only if its piles come from this. */
function drawsFrom(seed: number): () => number {
  let state = seed % 2 ** 31;
  return () => (state = (Math.imul(1103515245, state) + 12345) & 0x7fffffff);
}

export const cardsInPlay = (game: Game): CompanyCard[] =>
  titleOf(game).cards.filter((card) => card.onlyWithPlayers?.includes(game.players.length) ?? true);

/** B1.2: The three piles are kept as one list. */
export function shuffled(game: Game, cards: readonly CompanyCard[], first: readonly CompanyId[]): CompanyId[] {
  const draw = drawsFrom(game.setup.seed);
  const lots = cards
    .map(({ id }) => ({ id, rank: draw() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ id }) => id);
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

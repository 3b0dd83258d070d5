import type { CompanyCard } from '../../../../engine/title/components.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CompanyId } from '../../../../engine/game/ids.ts';
import { cardOf } from '../../../../engine/game/lookup.ts';
import { titleOf } from '../../../../engine/title/title.ts';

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

/** B1.2: The three piles are kept as one list. */
export function shuffleLots(game: Game, first: readonly CompanyId[]): void {
  const draw = drawsFrom(game.setup.seed);
  const shuffled = titleOf(game)
    .cards.filter((card) => card.onlyWithPlayers?.includes(game.players.length) ?? true)
    .map(({ id }) => ({ id, rank: draw() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ id }) => id);
  game.lots = [...first, ...shuffled.filter((id) => !first.includes(id))];
}

const ofKind = (game: Game, lots: readonly CompanyId[], kind: CompanyCard['kind']): CompanyId[] =>
  lots.filter((lot) => cardOf(game, lot).kind === kind);

export function fillBoxes(game: Game): void {
  game.boxes = BOXES.flatMap(([kind, count]) => ofKind(game, game.lots, kind).slice(0, count));
}

/** A lot that goes off sale between two stock rounds leaves its box empty. */
export function emptyBoxes(game: Game): void {
  game.boxes = game.boxes.filter((lot) => game.lots.includes(lot));
}

/** The lots of one kind in the bid boxes, from box 1. */
export const boxed = (game: Game, kind: CompanyCard['kind']): CompanyId[] => ofKind(game, game.boxes, kind);

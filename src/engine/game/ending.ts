import { powerOf } from '../companies/ownership.ts';
import { emit } from '../moves/events.ts';
import { titleOf } from '../title/title.ts';
import type { Ending, Finale, Game } from './state.ts';
import type { PlayerId } from './ids.ts';
import { cardOf, seat } from './lookup.ts';
import { sharesOf } from '../shares/holdings.ts';

export const owedBy = (game: Game, player: PlayerId): number => titleOf(game).owed?.(game, player) ?? 0;

/** What a player would score if the game ended now. */
export function worth(game: Game, player: PlayerId): number {
  let total = seat(game, player).cash - owedBy(game, player);
  for (const corporation of game.corporations) total += sharesOf(corporation, player) * (corporation.cell?.price ?? 0);
  for (const company of game.companies) {
    if (company.owner !== player) continue;
    total += cardOf(game, company.id).price + (powerOf(game, company.id)?.worth?.(game, company) ?? 0);
  }
  return total;
}

export function triggerEnd(game: Game, finale: Finale): void {
  game.finale = finale;
  emit(game, { type: 'end-triggered', cause: finale.cause });
}

export function endGame(game: Game, ending: Ending): void {
  game.ending = ending;
  emit(game, { type: 'game-ended', ending, scores: game.players.map(({ id }) => worth(game, id)) });
}

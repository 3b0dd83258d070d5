import type { Game, SiteMemory } from '../game.ts';
import type { CorporationId } from '../ids.ts';

// F8.9, FB4.8: 18xx.games goes on waiting at a step because it remembers an answer that no longer holds.

export function remember(game: Game, what: keyof SiteMemory, corporation: CorporationId): void {
  const memory = game.siteMemory;
  if (!game.setup.followSite || memory[what].includes(corporation)) return;
  game.siteMemory = { ...memory, [what]: [...memory[what], corporation] };
}

export const remembers = (game: Game, what: keyof SiteMemory, corporation: CorporationId): boolean =>
  game.siteMemory[what].includes(corporation);

export function forgetOpenCities(game: Game): void {
  if (game.siteMemory.openCity.length > 0) game.siteMemory = { ...game.siteMemory, openCity: [] };
}

import type { Game, SiteMemory } from '../game/state.ts';
import type { CorporationId } from '../game/ids.ts';

// 18xx.games goes on waiting at a step because it remembers an answer that no longer holds.

export function remember(game: Game, what: keyof SiteMemory, corporation: CorporationId): void {
  if (!game.setup.followSite || remembers(game, what, corporation)) return;
  const { openCity, route } = game.siteMemory;
  game.siteMemory =
    what === 'route'
      ? { openCity, route: route.concat([corporation]) }
      : { openCity: openCity.concat([corporation]), route };
}

export const remembers = (game: Game, what: keyof SiteMemory, corporation: CorporationId): boolean =>
  game.siteMemory[what].includes(corporation);

export function forgetOpenCities(game: Game): void {
  if (game.siteMemory.openCity.length > 0) game.siteMemory = { openCity: [], route: game.siteMemory.route };
}

import { contentsAt } from '../../../engine/board/board.ts';
import type { Hex } from '../../../engine/board/map.ts';
import { findCompany, owns } from '../../../engine/companies/ownership.ts';
import { operatingId } from '../../../engine/game/lookup.ts';
import type { Game, Lay } from '../../../engine/game/state.ts';
import type { LayTerms } from '../../../engine/operating/track.ts';
import { newestColor, refuseFewerExits } from '../../../families/1822/rules/operating/track.ts';
import { consentToApproach, refuseApproach } from './london.ts';

export const [HILLS, RIVERS, HUMBER] = ['P8', 'P10', 'P21'];
export const [FREE_HILL, CHEAPER_HILLS] = ['free-hill', 'cheaper-hills'];
export const DISCOUNTS = { hill: 20, river: 10, estuary: 40 };

/** The cheapest hills get no discount, and no river costs more than they do. */
const LEAST_HILL = 40;

/** The terrain that a hex still charges for. */
export const terrainOf = (game: Game, hex: Hex) =>
  contentsAt(game.board, hex).tile === null ? hex.design.terrain : undefined;

export const isDearHill = (game: Game, hex: Hex): boolean =>
  terrainOf(game, hex) !== undefined && hex.printed.cost > LEAST_HILL;

/** What P8 and P10 save their corporation on every tile, unasked. */
export function terrainDiscount(game: Game, hex: Hex): number {
  const terrain = terrainOf(game, hex);
  if (terrain === undefined) return 0;
  if (terrain === 'swamp') return owns(game, operatingId(game), RIVERS) ? DISCOUNTS.river : 0;
  const hills = findCompany(game, HILLS);
  const cheaper = hills?.owner === operatingId(game) && hills.option === CHEAPER_HILLS;
  return cheaper && isDearHill(game, hex) ? DISCOUNTS.hill : 0;
}

/** The terms of every tile, a private's too. */
export const layTerms = {
  newest: newestColor,
  discount: terrainDiscount,
  consent: consentToApproach,
  refuseFit: (game, hex, fit, possible) => refuseApproach(game, hex, fit) ?? refuseFewerExits(game, hex, fit, possible),
} satisfies LayTerms;

/** Extra tiles come before all the ordinary ones or after them. The Humber bridge takes them all, but not on the site. */
export function powersEndLays(game: Game, lays: readonly Lay[]): boolean {
  const sinceFirst = lays.slice(lays.findIndex(({ extra }) => !extra));
  return sinceFirst.some(({ extra, power }) => extra || (power === HUMBER && !game.setup.followSite));
}

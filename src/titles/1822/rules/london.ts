import { contentsAt, faceOn, hexOf } from '../../../engine/board/board.ts';
import { hasEdge, opposite } from '../../../engine/board/edges.ts';
import type { Fit } from '../../../engine/board/fit.ts';
import type { Hex } from '../../../engine/board/map.ts';
import { isPlayer, type CorporationId, type PlayerId } from '../../../engine/game/ids.ts';
import { cardOf, corporationOf, operating, operatingId, presidentOf } from '../../../engine/game/lookup.ts';
import type { Game } from '../../../engine/game/state.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { must } from '../../../engine/must.ts';
import type { StationRules } from '../../../engine/operating/station.ts';
import type { Call } from '../../../engine/routes/runner.ts';
import { findStation } from '../../../families/1822/rules/operating/destination.ts';
import { freeSlotsIn, stationRules } from '../../../families/1822/rules/operating/stations.ts';

export const LONDON_MINOR = '14';
export const CHANNEL = 'P43';

export const isIn = (game: Game, corporation: CorporationId, hex: Hex): boolean =>
  contentsAt(game.board, hex).stations.some((station) => station.corporation === corporation);

/** The approach to a city of London governs only its hex's first tile. */
const approachOf = (game: Game, hex: Hex) =>
  hex.design.approach && contentsAt(game.board, hex).tile === null ? hex.design.approach : undefined;

/** Who has a say on an approach: whoever runs or may start the corporation of its city, and minor 14 if it is there. */
function holdersOf(game: Game, hex: Hex): PlayerId[] {
  const { edge, corporation } = approachOf(game, hex) ?? {};
  if (edge === undefined || corporation === undefined) return [];
  const concession = game.companies.find(({ id }) => cardOf(game, id).corporation === corporation);
  const home = findStation(game, LONDON_MINOR, 'home');
  const sharesCity = home && faceOn(game, home.hex).stopAt[opposite(edge)] === home.station.city;
  return [
    concession?.owner,
    corporationOf(game, corporation).president,
    sharesCity ? corporationOf(game, LONDON_MINOR).president : null,
  ].filter((holder): holder is PlayerId => holder !== undefined && holder !== null && isPlayer(holder));
}

/** One holder must agree to any tile, unless the president who lays it is one. */
export function consentToApproach(game: Game, hex: Hex): PlayerId[] | undefined {
  const holders = holdersOf(game, hex);
  return holders.length === 0 || holders.includes(presidentOf(operating(game))) ? undefined : holders.slice(0, 1);
}

/** With nobody to agree to anything else, the tile must lead into London. */
export function refuseApproach(game: Game, hex: Hex, { face }: Fit): Refusal | undefined {
  const approach = approachOf(game, hex);
  if (!approach || hasEdge(face.exits, approach.edge) || holdersOf(game, hex).length > 0) return undefined;
  return refuse('stub-unmet', 'G3.5', { hex: hex.id, towards: must(hex.neighbors[approach.edge]).id });
}

const isClaimed = (game: Game, hex: Hex): boolean =>
  contentsAt(game.board, hex).reservations.some(({ city }) => city === null);

export const stations: Partial<StationRules> = {
  /** Minor 14's claim on London bars no station, since it brings its own slot. */
  refuseHex: () => undefined,

  /** While that claim stands, the site does not stop for London's last free slot. Every game follows it in this. */
  opensStep: (game, corporation, hex) =>
    stationRules.opensStep(game, corporation, hex) && (!isClaimed(game, hex) || freeSlotsIn(game, hex) > 1),

  /** SECR pays nothing in the English Channel. */
  freeHex(game) {
    const channel = operatingId(game) === 'SECR' ? hexOf(game, CHANNEL) : undefined;
    return channel && !isIn(game, 'SECR', channel) ? channel : undefined;
  },
};

/** In the northern scenario the site lets a major buy only one station in the hex with two of London's cities. */
export const oncePerNorthLondon: StationRules['refuseHex'] = (game, corporation, hex) =>
  isIn(game, corporation, hex) ? refuse('station-there-already', 'G8.4', { corporation, hex: hex.id }) : undefined;

const WITH_TWO_STOPS = ['D35', 'H21', 'H37'];

/** In the medium scenario the site overlooks a second city of London on a route that stops in one of these hexes. */
export const looseLondon = (game: Game, calls: readonly Call[]): string | undefined =>
  game.setup.followSite && calls.some(({ hex }) => WITH_TWO_STOPS.includes(hex.id)) ? 'London' : undefined;

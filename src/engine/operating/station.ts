import { faceOn, hexOf, mapOf, contentsAt } from '../board/board.ts';
import type { Hex } from '../board/map.ts';
import { networkOf } from '../board/network.ts';
import { reachedEdges, reachesStop, reachesSuchStop, reachOf } from '../board/reach.ts';
import { filledSlots, freeSlots, hasStation, slotsOf } from '../board/slots.ts';
import { hasFreeSlot, placeStation, stationCost } from '../board/stations.ts';
import { powerKeepsWaiting } from '../companies/ownership.ts';
import type { Game } from '../game/state.ts';
import type { CorporationId } from '../game/ids.ts';
import { operating, operatingId, operatingRoundOf } from '../game/lookup.ts';
import { refuseCost } from '../game/money.ts';
import { must } from '../must.ts';
import { refuse, refuseUnknown, type Refusal } from '../moves/refusals.ts';
import { payStationStep } from '../physical/turn.ts';
import { passStep } from '../rounds/operating.ts';
import type { Move, Step } from '../moves/steps.ts';
import { forgetOpenCities, remember, remembers } from './site-memory.ts';

/** What a title adds to C4.4. */
export interface StationRules {
  /** Why the corporation may place no station anywhere in a hex, though a city there has room. */
  refuseHex(game: Game, corporation: CorporationId, hex: Hex): Refusal | undefined;
  /** Whether an open city in this hex is reason enough for the step to wait. */
  opensStep?(game: Game, corporation: CorporationId, hex: Hex): boolean;
  /** A hex in which the operating corporation's station of the turn is free. The step waits for it, whatever the cash. */
  freeHex?(game: Game): Hex | undefined;
  afterwards?(game: Game, hex: Hex): void;
}

/** The city has a slot that is neither filled nor reserved, and no station of this corporation. */
function refuseRoom(game: Game, rules: StationRules, corporation: CorporationId, hex: Hex, city: number) {
  const contents = contentsAt(game.board, hex);
  if (hasStation(contents, corporation, city))
    return refuse('station-there-already', 'C4.4', { corporation, hex: hex.id });
  if (hasFreeSlot(game, hex, city)) return rules.refuseHex(game, corporation, hex);
  const full = filledSlots(contents, city) >= slotsOf(faceOn(game, hex), contents, city);
  return refuse(full ? 'city-full' : 'slot-reserved', 'C4.4', { hex: hex.id });
}

function openCities(game: Game, rules: StationRules): { hex: Hex; city: number }[] {
  const corporation = operatingId(game);
  const reach = reachOf(game, corporation);
  const { cityHexes, faces } = networkOf(game);
  const open = [];
  for (const hex of cityHexes) {
    if (reachedEdges(reach, hex) === 0) continue;
    const face = must(faces[hex.index]);
    for (const city of face.cities) {
      if (!reachesStop(reach, hex, city) || freeSlots(face, contentsAt(game.board, hex), city) <= 0) continue;
      if (!refuseRoom(game, rules, corporation, hex, city)) open.push({ hex, city });
    }
  }
  return open;
}

function refuseStation(game: Game): Refusal | undefined {
  const corporation = operating(game);
  if (corporation.stations === 0) return refuse('no-station-left', 'C4.4', { corporation: corporation.id });
  return refuseCost(game, corporation.id, stationCost(game, corporation), 'C4.4');
}

/** Takes the operating corporation's next station off its charter, as its station of the turn. */
export function placeStationOfTurn(game: Game, hex: Hex, city: number, cost: number): void {
  const corporation = operating(game);
  corporation.stations--;
  operatingRoundOf(game).stationPlaced = true;
  placeStation(game, hex, { corporation: corporation.id, city, kind: 'ordinary' }, cost);
  forgetOpenCities(game);
}

export function stationStep(rules: StationRules): Step {
  const freeHex = (game: Game) => (operating(game).stations > 0 ? rules.freeHex?.(game) : undefined);
  const costIn = (game: Game, hex: Hex) => (hex === freeHex(game) ? 0 : stationCost(game, operating(game)));
  const waitsAnyway = (game: Game) => powerKeepsWaiting(game, 'station') || freeHex(game) !== undefined;
  const place: Move<'place-station'> = {
    type: 'place-station',
    barred: (game) => (freeHex(game) ? undefined : refuseStation(game)),
    offers(game) {
      const { id: by, cash } = operating(game);
      const open = openCities(game, rules);
      return [...new Set(open.map(({ hex }) => costIn(game, hex)))]
        .filter((cost) => cost <= cash)
        .map((cost) => {
          const cities = open
            .filter(({ hex }) => costIn(game, hex) === cost)
            .map(({ hex, city }) => ({ hex: hex.id, city }));
          return { type: 'place-station', by, corporation: by, cities, cost };
        });
    },
    check(game, { hex: id, city }) {
      const hex = mapOf(game).findHex(id);
      if (!hex) return refuseUnknown('hex', id);
      if (faceOn(game, hex).stops[city]?.kind !== 'city') return refuse('not-a-city', 'C4.5', { hex: id });
      const corporation = operatingId(game);
      if (!reachesStop(reachOf(game, corporation), hex, city))
        return refuse('city-not-reached', 'C4.4', { corporation, hex: id });
      return (
        refuseRoom(game, rules, corporation, hex, city) ?? refuseCost(game, corporation, costIn(game, hex), 'C4.4')
      );
    },
    play(game, { hex: id, city }) {
      const hex = hexOf(game, id);
      placeStationOfTurn(game, hex, city, costIn(game, hex));
      rules.afterwards?.(game, hex);
    },
  };
  function hasOpening(game: Game): boolean {
    const corporation = operatingId(game);
    return reachesSuchStop(
      game,
      corporation,
      (hex, city) =>
        hasFreeSlot(game, hex, city) &&
        !refuseRoom(game, rules, corporation, hex, city) &&
        (rules.opensStep?.(game, corporation, hex) ?? true),
    );
  }
  return {
    name: 'station',
    physical: [payStationStep],
    moves: [place, passStep('station')],
    actor: operatingId,
    waits(game) {
      if (operatingRoundOf(game).stationPlaced) return false;
      if (waitsAnyway(game)) return true;
      return !refuseStation(game) && (remembers(game, 'openCity', operatingId(game)) || hasOpening(game));
    },
    whySkipped(game) {
      if (operatingRoundOf(game).stationPlaced) return undefined;
      return refuseStation(game) ?? refuse('no-city-open', 'C4.4', { corporation: operatingId(game) });
    },
    begin(game) {
      if (!game.setup.followSite) return;
      // Unless a private or a free station is why it waits, there is an opening.
      const open = !waitsAnyway(game) || (!refuseStation(game) && hasOpening(game));
      if (open) remember(game, 'openCity', operatingId(game));
    },
    isStale: (game) => !waitsAnyway(game) && !hasOpening(game),
  };
}

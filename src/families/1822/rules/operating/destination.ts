import { faceOn, hexOf, contentsAt, type Station } from '../../../../engine/board/board.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import { reachesStop, reachFrom, type PlacedStation } from '../../../../engine/board/reach.ts';
import { citiesOf, placeStation, returnStation } from '../../../../engine/board/stations.ts';
import type { CityRef } from '../../../../engine/moves/choices.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CorporationId } from '../../../../engine/game/ids.ts';
import { charterOf, operatingId } from '../../../../engine/game/lookup.ts';
import { must } from '../../../../engine/must.ts';
import { refuseUnoffered } from '../../../../engine/operating/pick-city.ts';
import { forgetOpenCities } from '../../../../engine/operating/site-memory.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { question } from '../../../../engine/physical/turn.ts';
import { passStep } from '../../../../engine/rounds/operating.ts';
import type { Move, Step } from '../../../../engine/moves/steps.ts';
import { policiesOf } from '../policies.ts';
import { dropAddedSlot } from './lasting-slot.ts';

/** A corporation's home or destination station, once it is on the map. */
export function findStation(
  game: Game,
  corporation: CorporationId,
  kind: 'home' | 'destination',
): PlacedStation | undefined {
  const place = charterOf(game, corporation)[kind];
  if (!place) return undefined;
  const hex = hexOf(game, place.hex);
  const station = contentsAt(game.board, hex).stations.find(
    (placed) => placed.corporation === corporation && placed.kind === kind,
  );
  return station && { hex, station };
}

/** B9.1, B9.4, B9.5: where the operating major's destination station may go now. */
function connectedCities(game: Game): CityRef[] {
  const id = operatingId(game);
  const { hex: place, edge } = must(charterOf(game, id).destination);
  const hex = hexOf(game, place);
  const reach = reachFrom(game, must(findStation(game, id, 'home')));
  const cities = edge === undefined ? citiesOf(game, hex) : [must(faceOn(game, hex).stopAt[edge])];
  const connected = cities.filter((city) => reachesStop(reach, hex, city));
  // B19.9: once there is a choice, the site allows any city of the hex.
  return (connected.length > 1 && game.setup.followSite ? cities : connected).map((city) => ({ hex: place, city }));
}

/** B9.6, B8.7: an ordinary station gives way to its owner's destination station, this one or an earlier. */
function makeWay(game: Game, hex: Hex, arriving: Station): void {
  const { stations } = contentsAt(game.board, hex);
  const destinations = [arriving, ...stations.filter(({ kind }) => kind === 'destination')];
  for (const station of stations) {
    const doubled = destinations.some(
      ({ corporation, city }) => corporation === station.corporation && city === station.city,
    );
    if (station.kind !== 'ordinary' || !doubled) continue;
    returnStation(game, hex, station);
    dropAddedSlot(game, hex, station.city);
  }
}

const place: Move<'place-station'> = {
  type: 'place-station',
  offers(game) {
    const [by, cities] = [operatingId(game), connectedCities(game)];
    return cities.length > 0 ? [{ type: 'place-station', by, corporation: by, cities, cost: 0 }] : [];
  },
  check(game, action) {
    const cities = connectedCities(game);
    return cities.length > 0
      ? refuseUnoffered(cities, action)
      : refuse('destination-not-reached', 'B9.1', { corporation: action.by });
  },
  play(game, { hex: id, city }) {
    const hex = hexOf(game, id);
    const station = { corporation: operatingId(game), city, kind: 'destination' } as const;
    makeWay(game, hex, station);
    placeStation(game, hex, station);
    policiesOf(game).onStation?.(game, hex, 'destination');
    forgetOpenCities(game);
  },
};

/** B9.2: a major that is connected must place the station. */
const pass = passStep('destination', (game) =>
  connectedCities(game).length > 0
    ? refuse('destination-reached', 'B9.2', { corporation: operatingId(game) })
    : undefined,
);

function isUnderWay(game: Game): boolean {
  const id = operatingId(game);
  return charterOf(game, id).destination !== undefined && !findStation(game, id, 'destination');
}

/** On a physical board only the fact is kept, so any city of the hex will do. */
function noteArrival(game: Game): void {
  const corporation = operatingId(game);
  const hex = hexOf(game, must(charterOf(game, corporation).destination).hex);
  placeStation(game, hex, { corporation, city: 0, kind: 'destination' });
}

export const destinationStep: Step = {
  name: 'destination',
  moves: [place, pass],
  actor: operatingId,
  waits: isUnderWay,
  physical: [question('destination', isUnderWay, noteArrival)],

  /** There is nothing to decide unless several cities are connected. */
  automatic(game) {
    const by = operatingId(game);
    const [only, other] = connectedCities(game);
    if (!only) return { type: 'pass', by, step: 'destination' };
    return other ? undefined : { type: 'place-station', by, ...only };
  },
};

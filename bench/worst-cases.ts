import { faceOn, hexOf, mapOf, contentsAt, type Station } from '../src/engine/board/board.ts';
import { edgesOf } from '../src/engine/board/edges.ts';
import { takesTiles, type Hex } from '../src/engine/board/map.ts';
import { freeSlots } from '../src/engine/board/slots.ts';
import { citiesOf, citiesWithRoom, seatStation } from '../src/engine/board/stations.ts';
import type { Charter } from '../src/engine/title/components.ts';
import type { Game } from '../src/engine/game/state.ts';
import { must } from '../src/engine/must.ts';
import { titleOf } from '../src/engine/title/title.ts';
import { diceOf, distance, layDenseTrack, type Dice } from './dense-track.ts';
import { aboutToRun, emptyMap } from './staging.ts';

/** A position for `bestRun(game, { attach: true })`. It is plain data, so the built engine can take it. */
export interface WorstCase {
  readonly name: string;
  readonly game: Game;
}

export const WORST_TRAINS = {
  '1830': ['D', 'D'],
  '1822CA': ['7', 'E', '2P', 'LP', 'P', 'G'],
} as const;

export const WORST_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
const FIRST_KNOT = 7;

const EFFORT = 6000;

const majorsOf = (game: Game): Charter[] => titleOf(game).charters.filter((charter) => charter.kind === 'major');

function placePrinted(game: Game, { id, home, destination }: Charter): void {
  const place = (hex: Hex, kind: Station['kind'], edge?: number) => {
    const city = edge === undefined ? (citiesWithRoom(game, hex)[0] ?? 0) : must(faceOn(game, hex).stopAt[edge]);
    seatStation(game, hex, { corporation: id, city, kind });
  };
  const hex = hexOf(game, home.hex);
  place(hex, 'home', hex.printed.stops[home.city ?? -1]?.exits[0]);
  if (destination) place(hexOf(game, destination.hex), 'destination', destination.edge);
}

/** A station goes where it blocks nobody or, failing that, where it blocks the least track. */
function placeOutOfTheWay(game: Game, { id }: Charter, dice: Dice): void {
  const cities = mapOf(game)
    .hexes.filter((hex) => contentsAt(game.board, hex).stations.every((station) => station.corporation !== id))
    .flatMap((hex) => citiesOf(game, hex).map((city) => ({ hex, city, face: faceOn(game, hex) })))
    .map(({ hex, city, face }) => {
      const free = freeSlots(face, contentsAt(game.board, hex), city);
      return { hex, city, free, harm: free > 1 ? 0 : edgesOf(must(face.stopExits[city])).length };
    })
    .filter(({ free }) => free > 0);
  const least = Math.min(...cities.map(({ harm }) => harm));
  const { hex, city } = dice.pick(cities.filter(({ harm }) => harm === least));
  seatStation(game, hex, { corporation: id, city, kind: 'ordinary' });
}

/**
 * The last phase, with the densest track that the supply allows and every station of every major placed so as to
 * leave long routes open. An even seed draws the scarce tiles together around one city, and from `FIRST_KNOT`
 * on they are drawn twice as hard, into one knot.
 */
export function denseMap(title: string, seed: number): Game {
  const dice = diceOf(seed);
  const game = emptyMap(title);
  const map = mapOf(game);
  const hexes = map.hexes.filter(takesTiles);
  const center = dice.pick(hexes.filter((hex) => hex.printed.label !== undefined));
  const pull = seed >= FIRST_KNOT ? 2 : 1 - (seed % 2);
  const weight = (hex: Hex) => 1 + pull * Math.max(0, 1 - distance(map, hex, center) / 10);
  layDenseTrack(game, { hexes, effort: EFFORT, weight }, dice);

  const majors = majorsOf(game);
  for (const charter of majors) placePrinted(game, charter);
  const spare = (charter: Charter) => charter.stationCosts.length - 1 + charter.exchangeStations;
  for (let round = 0; majors.some((charter) => spare(charter) > round); round++) {
    for (const charter of majors) if (spare(charter) > round) placeOutOfTheWay(game, charter, dice);
  }
  return game;
}

/** Every major on one dense map for each seed, with the trains that are hardest to plan for. */
export function worstCases(title: keyof typeof WORST_TRAINS, seeds: readonly number[] = WORST_SEEDS): WorstCase[] {
  return seeds.flatMap((seed) => {
    const game = denseMap(title, seed);
    return majorsOf(game).map(({ id }) => ({
      name: `${title}, map ${seed}, ${id}`,
      game: aboutToRun(game, id, WORST_TRAINS[title]),
    }));
  });
}

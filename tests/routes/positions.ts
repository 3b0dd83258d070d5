import { diceOf, distance, layDenseTrack, type Dice } from '../../bench/dense-track.ts';
import { aboutToRun, emptyMap } from '../../bench/staging.ts';
import { changeContents, faceOn, hexOf, mapOf, contentsAt, type Station } from '../../src/engine/board/board.ts';
import { takesTiles, type Hex } from '../../src/engine/board/map.ts';
import { citiesOf, citiesWithRoom, seatStation } from '../../src/engine/board/stations.ts';
import type { Game } from '../../src/engine/game/state.ts';
import { registerTitle, titleOf } from '../../src/engine/title/title.ts';

const TRAINS_1830 = ['2', '3', '4', '5', '6', 'D', 'D'];
const TRAINS_1822CA = ['L', '2', '3', '4', '5', '6', '7', '5P', 'E', 'E'];
const EXTRAS = ['2P', 'LP', 'P', 'G'];

/** Centres that bring in the rarer things: the bypass, groups, ports, elevators, lanes, terminals, the linked hex. */
const LANDMARKS: Record<string, string[]> = {
  '1830': ['H12', 'B10', 'I3', 'G19', 'E7'],
  '1822CA': ['E15', 'F14', 'I15', 'O15', 'O15', 'P16', 'AA25', 'AB22', 'AG13', 'AF14', 'AO3'],
};

function chooseTrains(title: string, major: boolean, dice: Dice) {
  const several = (names: string[], most: number) =>
    Array.from({ length: 1 + dice.below(most) }, () => dice.pick(names));
  if (title === '1830') return several(TRAINS_1830, 4);
  if (!major) return [...several(['L', 'L', '2', '3', '4', 'E'], 2), ...(dice.below(2) ? ['LP'] : [])];
  return [...several(TRAINS_1822CA, 3), ...EXTRAS.filter(() => dice.below(5) < 2)];
}

function placeStations(game: Game, area: Hex[], id: string, kinds: Station['kind'][], dice: Dice) {
  for (const kind of kinds) {
    const free = area.filter(
      (hex) =>
        citiesOf(game, hex).length > 0 &&
        contentsAt(game.board, hex).stations.every((other) => other.corporation !== id),
    );
    if (free.length === 0) return;
    const hex = dice.pick(free);
    const cities = kind === 'ordinary' ? citiesWithRoom(game, hex) : citiesOf(game, hex);
    if (cities.length > 0) seatStation(game, hex, { corporation: id, city: dice.pick(cities), kind });
  }
}

/** The game under a copy of its title in which the major's home and destination are where its stations stand. */
export function charteredAsPlaced(game: Game, id: string): Game {
  const title = titleOf(game);
  const [home, destination] = ['home', 'destination'].map((kind) =>
    title.map.hexes.find((hex) =>
      contentsAt(game.board, hex).stations.some((at) => at.corporation === id && at.kind === kind),
    ),
  );
  if (!home || !destination) return game;
  const moved = { home: { hex: home.id, city: 0 }, destination: { hex: destination.id } };
  const charters = title.charters.map((charter) => (charter.id === id ? { ...charter, ...moved } : charter));
  const variant = `${title.id}, ${id} from ${home.id} to ${destination.id}`;
  registerTitle({ ...title, id: variant, charters });
  return { ...game, setup: { ...game.setup, title: variant } };
}

/** A patch of knotted track somewhere on the map, in any phase, with any stations and trains. */
export function seededPosition(title: string, seed: number): Game {
  const dice = diceOf(seed);
  const { phases, charters, map } = titleOf(emptyMap(title));
  const game = emptyMap(title, phases[Math.max(dice.below(phases.length), dice.below(phases.length))]!.name);
  const cities = map.hexes.filter((hex) => hex.printed.stops.some(({ kind }) => kind === 'city'));
  const center = dice.below(3) ? hexOf(game, dice.pick(LANDMARKS[title]!)) : dice.pick(cities);
  const radius = 2 + dice.below(title === '1830' ? 4 : 3);
  const area = mapOf(game).hexes.filter((hex) => distance(map, hex, center) <= radius);
  const built = area.filter((hex) => takesTiles(hex) && dice.below(hex.printed.linked ? 2 : 8) > 0);
  layDenseTrack(game, { hexes: built, effort: dice.pick([5, 20, 60, 150]) }, dice);

  const majors = charters.filter(({ kind }) => kind === 'major');
  const { id, kind, destination } = dice.pick(dice.below(5) ? majors : charters);
  const own: Station['kind'][] = ['home', 'ordinary', 'ordinary', 'ordinary'];
  if (destination) own.splice(1, 0, 'destination', dice.below(4) ? 'ordinary' : 'slotless');
  placeStations(game, area, id, kind === 'major' ? own.slice(0, 1 + dice.below(5)) : ['home'], dice);
  const rivals = majors.filter((charter) => charter.id !== id);
  for (const rival of rivals.slice(0, dice.below(5)))
    placeStations(game, area, rival.id, ['ordinary', 'ordinary'], dice);

  const mills = area.filter((hex) => hex.printed.color === 'white' && faceOn(game, hex).stops.length > 0);
  const destinations = mills.filter((hex) =>
    contentsAt(game.board, hex).stations.some((at) => at.kind === 'destination'),
  );
  if (title !== '1830' && mills.length > 0 && dice.below(3)) {
    const hex = dice.pick(destinations.length > 0 && dice.below(2) ? destinations : mills);
    const corporation = dice.below(3) && kind === 'major' ? id : rivals[0]!.id;
    changeContents(game, hex, {
      marker: { company: 'P13', corporation, option: dice.pick(['open-sawmill', 'closed-sawmill']) },
    });
  }
  return aboutToRun(charteredAsPlaced(game, id), id, chooseTrains(title, kind === 'major', dice));
}

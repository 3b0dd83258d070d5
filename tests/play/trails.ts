// Reach as C2.7 to C2.10 word it, by walking every trail. It shares nothing with the engine's search but the map.
import { faceAt } from '../../src/engine/board/board.ts';
import { titleOf } from '../../src/index.ts';

const EDGES = [0, 1, 2, 3, 4, 5];

/** The ends of a face's segments are `e` and an edge, `s` and a stop, or `j`. */
function segmentsOf(face) {
  const edge = (at) => ({ name: `e${at}`, edge: at });
  const stop = (at) => ({ name: `s${at}`, stop: at });
  return [
    ...face.lines.map(([from, to]) => [edge(from), edge(to)]),
    ...EDGES.filter((at) => face.junction & (1 << at)).map((at) => [edge(at), { name: 'j' }]),
    ...face.stops.flatMap(({ exits }, index) => [...new Set(exits)].map((at) => [edge(at), stop(index)])),
    ...(face.linked ? [[stop(0), stop(1)]] : []),
  ];
}

/** C2.5, C2.6. A barrier is a stop that is blocked to all (FB4.5). */
function isBlocked(face, contents, index, corporation) {
  const { kind, slots, terminal } = face.stops[index];
  if (kind === 'town') return false;
  if (kind !== 'city' || terminal) return true;
  const stations = contents.stations.filter(({ city }) => city === index);
  const room = slots + contents.addedSlots.filter((city) => city === index).length;
  const full = stations.filter((station) => station.kind !== 'slotless').length >= room;
  return full && !stations.some((station) => station.corporation === corporation);
}

/** A trail may arrive at a stop by such a segment, and ends there. None leaves by it. */
const isTerminal = ({ stops }, [{ edge }, { stop }]) => stops[stop]?.terminalExits?.includes(edge) ?? false;

class TooManyTrails extends Error {}

/**
 * The edges (`H12:4`) and stops (`H12/0`) that a corporation reaches, and whether it has a route. Nothing where a dense
 * map has more trails than the budget. Both lanes of an edge join the same two stops, so one stands for the pair.
 */
export function walkTrails(game, corporation, budget = 20_000) {
  const { map } = titleOf(game);
  const faces = map.hexes.map((hex) => faceAt(map, game.board, hex));
  const segments = faces.map(segmentsOf);
  const reach = { edges: new Set(), stops: new Set(), hasRoute: false };
  const used = new Set();

  function using(thing, goOn) {
    if (used.has(thing)) return;
    used.add(thing);
    goOn();
    used.delete(thing);
  }

  function leave(hex, from, cameBy) {
    if (budget-- < 0) throw new TooManyTrails();
    for (const segment of segments[hex.index]) {
      const side = segment.findIndex(({ name }) => name === from);
      if (side < 0 || segment === cameBy || (from.startsWith('s') && isTerminal(faces[hex.index], segment))) continue;
      arrive(hex, segment[1 - side], segment);
    }
  }

  function cross(hex, edge) {
    const [across, back] = [hex.neighbors[edge], (edge + 3) % 6];
    const sides = across ? [`${hex.id}:${edge}`, `${across.id}:${back}`] : [`${hex.id}:${edge}`];
    for (const side of sides) reach.edges.add(side);
    if (across) using(sides.sort().join(), () => leave(across, `e${back}`));
  }

  function call(hex, stop, segment) {
    const face = faces[hex.index];
    using(`${hex.id}/${stop}`, () => {
      reach.stops.add(`${hex.id}/${stop}`);
      reach.hasRoute = true;
      if (isTerminal(face, segment) || isBlocked(face, game.board.sites[hex.index], stop, corporation)) return;
      leave(hex, `s${stop}`, segment);
    });
  }

  function arrive(hex, end, segment) {
    if (end.name === 'j') leave(hex, 'j', segment);
    else if (end.stop === undefined) cross(hex, end.edge);
    else call(hex, end.stop, segment);
  }

  try {
    for (const hex of map.hexes) {
      for (const { city } of game.board.sites[hex.index].stations.filter((each) => each.corporation === corporation)) {
        reach.stops.add(`${hex.id}/${city}`);
        for (const edge of EDGES) reach.edges.add(`${hex.id}:${edge}`);
        using(`${hex.id}/${city}`, () => leave(hex, `s${city}`));
      }
    }
  } catch (error) {
    if (error instanceof TooManyTrails) return undefined;
    throw error;
  }
  return reach;
}

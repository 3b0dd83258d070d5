import type { Path } from '../moves/actions.ts';
import { contentsAt } from '../board/board.ts';
import { hasEdge, opposite } from '../board/edges.ts';
import { exitsPast, type Face } from '../board/face.ts';
import { gateTo, type GameMap, type Hex } from '../board/map.ts';
import { networkOf } from '../board/network.ts';
import { revenueAt } from '../board/notation.ts';
import { hasStation, mayPass } from '../board/slots.ts';
import type { Game } from '../game/state.ts';
import type { CorporationId } from '../game/ids.ts';
import { phaseOf } from '../game/lookup.ts';
import { must } from '../must.ts';
import { refuse, refuseUnknown, type Refusal } from '../moves/refusals.ts';
import { cite } from '../title/citations.ts';
import { parseWaypoint } from './path.ts';
import type { Call } from './runner.ts';

/** A piece of track that only so many routes of a run may use (C5.11). */
export interface Passage {
  readonly id: number;
  readonly lanes: number;
  readonly hex: Hex;
}

export interface Traced {
  readonly calls: readonly Call[];
  readonly passages: readonly Passage[];
}

interface Place {
  readonly hex: Hex;
  readonly stop: number | null;
}

/** In place of an edge: at the end of the route, or on the track between two stops of one tile. */
const END = -1;
const LINK = 6;

const places = new Map<GameMap, Map<string, Place>>();

/** Reads waypoints, and keeps the few that a map can have. */
function readerFor(map: GameMap): (text: string) => Place | undefined {
  let known = places.get(map);
  if (!known) places.set(map, (known = new Map<string, Place>()));
  return (text) => {
    let place = known.get(text);
    if (place) return place;
    const { hex: id, stop } = parseWaypoint(text);
    const hex = map.findHex(id);
    if (!hex || !/^\w+(\/\d)?$/.test(text)) return undefined;
    known.set(text, (place = { hex, stop }));
    return place;
  };
}

/** The id of the passage across one of a hex's edges, which is the same from either side. */
export function passageAt(hex: Hex, edge: number): number {
  const other = hex.neighbors[edge];
  return other && other.index < hex.index ? other.index * 7 + opposite(edge) : hex.index * 7 + edge;
}

function joins(face: Face, stop: number | null, from: number, to: number): boolean {
  if (stop === null) return from !== END && to !== END && hasEdge(face.through[from] ?? 0, to);
  const leads = (edge: number) => edge === END || (edge === LINK ? face.linked : face.stopAt[edge] === stop);
  return stop < face.stops.length && leads(from) && leads(to);
}

/** C5.2, C5.7: follows a path over the board, and finds the stops at which it calls and the track that it uses. */
export function traceRoute(game: Game, corporation: CorporationId, path: Path): Traced | Refusal {
  const { map, faces } = networkOf(game);
  const read = readerFor(map);
  const { color } = phaseOf(game);
  const calls: Call[] = [];
  const passages: Passage[] = [];
  let junctions: Hex[] = [];
  let from = END;
  let doubled = false;
  let next = path[0] === undefined ? null : read(path[0]);
  for (let at = 0; next !== null; at++) {
    const place = next;
    const following = path[at + 1];
    next = following === undefined ? null : read(following);
    if (!place || next === undefined) return refuseUnknown('hex', (place ? following : path[at]) ?? '');
    const { hex, stop: index } = place;
    const face = must(faces[hex.index]);
    const to = next === null ? END : next.hex === hex ? LINK : hex.neighbors.indexOf(next.hex);
    if ((next && to === END) || !joins(face, index, from, to)) return refuse('route-no-track', 'C5.2', { hex: hex.id });

    if (from !== END) {
      passages.push({ id: passageAt(hex, from), lanes: doubled && hasEdge(face.doubled, from) ? 2 : 1, hex });
    }
    const stop = index === null ? undefined : face.stops[index];
    if (index !== null && stop) {
      const contents = contentsAt(game.board, hex);
      if (stop.kind === 'barrier') return refuse('route-barrier', cite(game, 'barrier'), { hex: hex.id });
      if (from !== END && to !== END && !mayPass(face, contents, index, corporation)) {
        return refuse(stop.kind === 'city' && !stop.terminal ? 'route-blocked' : 'route-end-only', 'C5.7', {
          hex: hex.id,
        });
      }
      if (face.terminalExits !== 0 && from !== END && to !== END && !hasEdge(exitsPast(face, index, from), to))
        return refuse('route-end-only', 'C5.7', { hex: hex.id });
      const { gate } = hex.design;
      if (gate === undefined) {
        const stationed = hasStation(
          stop.kind === 'offboard' ? contentsAt(game.board, gateTo(hex) ?? hex) : contents,
          corporation,
          index,
        );
        calls.push({ hex, index, stop, value: revenueAt(stop.revenue, color), stationed });
      } else if (from !== gate && to !== gate) {
        const beyond = must(hex.neighbors[gate]).id;
        return refuse(from === END || to === END ? 'route-ends-at-gate' : 'route-past-gate', cite(game, 'gate'), {
          hex: hex.id,
          beyond,
        });
      }
      if (junctions.length > 0) junctions = [];
    } else if (face.junction !== 0) {
      if (junctions.includes(hex)) return refuse('route-junction-twice', 'C5.10', { hex: hex.id });
      junctions.push(hex);
    }
    doubled = to !== END && hasEdge(face.doubled, to);
    from = to === LINK ? LINK : opposite(to);
  }
  return { calls, passages };
}

import { edgesOf, formatWaypoint, must, networkOf, opposite, parseWaypoint } from '../../engine/index.ts';
import type { Game, Hex, Path } from '../../engine/index.ts';

/** Far more than any real route needs, so that no list of hexes keeps an import busy. */
const MOST_STEPS = 20_000;

/** The paths from stop to stop that pass every one of these hexes and no other. Those in the listed order come first. */
export function pathsThrough(game: Game, listed: readonly Hex[]): Path[] {
  const { faces } = networkOf(game);
  const hexes = new Set(listed);
  const found: Path[] = [];
  const crossed = new Set<string>();
  let steps = 0;

  function leave(hex: Hex, exits: number, path: Path): void {
    for (const edge of edgesOf(exits)) {
      const next = hex.neighbors[edge];
      if (!next || !hexes.has(next)) continue;
      const crossing = [hex.id, next.id].sort().join();
      if (crossed.has(crossing) || ++steps > MOST_STEPS) continue;
      crossed.add(crossing);
      enter(next, opposite(edge), path);
      crossed.delete(crossing);
    }
  }

  function enter(hex: Hex, edge: number, path: Path): void {
    const face = must(faces[hex.index]);
    leave(hex, must(face.through[edge]), [...path, hex.id]);
    const stop = must(face.stopAt[edge]);
    const waypoint = formatWaypoint(hex.id, stop);
    if (stop < 0 || path.includes(waypoint)) return;
    const longer = [...path, waypoint];
    if (new Set(hexesOf(longer)).size === hexes.size) found.push(longer);
    leave(hex, must(face.stopExits[stop]), longer);
  }

  for (const hex of hexes) {
    must(faces[hex.index]).stopExits.forEach((exits, stop) => {
      leave(hex, exits, [formatWaypoint(hex.id, stop)]);
    });
  }
  const order = listed.map(({ id }) => id).join();
  const strays = (path: Path) => Number(hexesOf(path).join() !== order);
  return found.sort((a, b) => strays(a) - strays(b));
}

const hexesOf = (path: Path): string[] => path.map((waypoint) => parseWaypoint(waypoint).hex);

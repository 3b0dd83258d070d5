import { faceOn, formatWaypoint, hexOf, parseWaypoint, type Game, type Path } from '../../engine/index.ts';

/** An old route on today's tiles. An upgrade keeps the track, but may number the stops of a hex anew. */
export function onPresentTiles(game: Game, path: Path): Path {
  const waypoints = path.map(parseWaypoint);
  return waypoints.map(({ hex: id, stop }, index) => {
    const hex = hexOf(game, id);
    const edge = hex.neighbors.findIndex(
      (neighbor) => neighbor?.id === (waypoints[index - 1] ?? waypoints[index + 1])?.hex,
    );
    const now = stop === null || edge < 0 ? stop : (faceOn(game, hex).stopAt[edge] ?? -1);
    return now === null || now < 0 ? id : formatWaypoint(id, now);
  });
}

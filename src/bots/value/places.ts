import { charterOf, hexOf, mapOf, stationsOf, titleOf } from '../../engine/index.ts';
import type { CorporationId, Game, Hex, PlayerId } from '../../engine/index.ts';

export function distance(game: Game, a: Hex, b: Hex): number {
  const [dx, dy] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
  const [along, across] = mapOf(game).layout === 'pointy' ? [dy, dx] : [dx, dy];
  return along + Math.max(0, (across - along) / 2);
}

export const homeOf = (game: Game, id: CorporationId): Hex => hexOf(game, charterOf(game, id).home.hex);

/** How many hexes lie between a place and a corporation's nearest station, or its home. */
export function distanceTo(game: Game, id: CorporationId, place: Hex): number {
  let least = distance(game, homeOf(game, id), place);
  for (const { hex } of stationsOf(game, id)) least = Math.min(least, distance(game, hex, place));
  return least;
}

/** The majors that a player runs, and those that a card of his lets him start. */
export function majorsOf(game: Game, player: PlayerId): CorporationId[] {
  const { cardById } = titleOf(game);
  const majors: CorporationId[] = [];
  for (const { id, kind, president } of game.corporations)
    if (president === player && kind === 'major') majors.push(id);
  for (const { id, owner } of game.companies) {
    const started = owner === player ? cardById.get(id)?.corporation : undefined;
    if (started !== undefined) majors.push(started);
  }
  return majors;
}

import { draftOf } from '../game/blank.ts';
import type { Game } from '../game/state.ts';
import type { CorporationId, HexId, TileId } from '../game/ids.ts';
import { must } from '../must.ts';
import { titleOf } from '../title/title.ts';
import { changeContents, faceOn, hexOf, mapOf, contentsAt, type HexContents, type Station } from './board.ts';
import { fitOf, type Fit } from './fit.ts';
import type { Hex } from './map.ts';
import { filledSlots, reservedSlots } from './slots.ts';
import { awaitPick, liftStation, returnStation, seatStation } from './stations.ts';

/** Which of a corporation's stations stays when two meet in one city: the earlier in this list. */
const STAYING: readonly Station['kind'][] = ['home', 'destination', 'slotless', 'ordinary'];

/** All but one of a corporation's stations in a merged city go back to its charter. */
function sendBackDoubles(game: Game, hex: Hex, heir: (city: number) => number): void {
  // The site leaves destination and slotless stations out of this.
  const counts = ({ kind }: Station) => !game.setup.followSite || kind === 'home' || kind === 'ordinary';
  const stations = contentsAt(game.board, hex)
    .stations.filter(counts)
    .sort((a, b) => STAYING.indexOf(a.kind) - STAYING.indexOf(b.kind));
  for (const station of stations) {
    const stays = stations.find(
      (other) => other.corporation === station.corporation && heir(other.city) === heir(station.city),
    );
    // Two that shared a city already are no matter of merging.
    if (station.city !== stays?.city) returnStation(game, hex, station);
  }
}

/** No station or reservation is lost for lack of room, and only a lasting slot survives a larger tile. */
function slotsToAdd(contents: HexContents, { face }: Fit): number[] {
  const added: number[] = [];
  for (const city of face.cities) {
    const lacking = filledSlots(contents, city) + reservedSlots(contents, city) - must(face.stops[city]).slots;
    for (let slot = Math.max(lacking, contents.lastingSlot?.city === city ? 1 : 0); slot > 0; slot--) added.push(city);
  }
  return added;
}

/** C3.12: stations on a hex without track are put back by whoever gives its cities track. */
function liftForPicking(game: Game, hex: Hex, chooser: CorporationId): void {
  for (const station of contentsAt(game.board, hex).stations) {
    liftStation(game, hex, station);
    awaitPick(game, station.corporation, hex, 'lifted', chooser);
  }
}

/** Puts a tile on a hex, and carries stations, reservations and added slots over to it (C3.11). */
export function replaceTile(game: Game, hex: Hex, fit: Fit, layer: CorporationId): void {
  const old = faceOn(game, hex);
  const { tile, rotation } = fit.face;
  const heir = (city: number) => must(fit.cities[city]);
  if (old.cities.length > 1) sendBackDoubles(game, hex, heir);
  const contents = contentsAt(game.board, hex);
  if (
    contents.stations.length + contents.reservations.length + contents.addedSlots.length === 0 &&
    !contents.lastingSlot
  ) {
    changeContents(game, hex, { tile, rotation });
    return;
  }
  const lasting = contents.lastingSlot && heir(contents.lastingSlot.city);
  changeContents(game, hex, {
    tile,
    rotation,
    stations: contents.stations.map(({ corporation, city, kind }) => ({ corporation, city: heir(city), kind })),
    reservations: contents.reservations.map((kept) =>
      kept.city === null ? kept : { corporation: kept.corporation, city: heir(kept.city) },
    ),
    lastingSlot: lasting === null ? null : { city: lasting, exit: must(contents.lastingSlot).exit },
  });

  const destinations = contentsAt(game.board, hex).stations.filter((station) => station.kind === 'destination');
  for (const station of destinations) liftStation(game, hex, station);
  const addedSlots = slotsToAdd(contentsAt(game.board, hex), fit);
  if (addedSlots.length + contents.addedSlots.length > 0) changeContents(game, hex, { addedSlots });
  if (old.exits === 0 && fit.face.cities.length > 1) liftForPicking(game, hex, layer);
  titleOf(game).onTile?.(game, hex, old);
  for (const station of destinations) seatStation(game, hex, station);
}

/** The hex as it would be with an offered tile on it. */
export function previewLay(game: Game, lay: { hex: HexId; tile: TileId; rotation: number }): HexContents {
  const draft = draftOf(game);
  const map = mapOf(game);
  const hex = hexOf(game, lay.hex);
  const fit = fitOf(map, hex, faceOn(game, hex), must(map.findTile(lay.tile)), map.face(lay.tile, lay.rotation));
  replaceTile(draft, hex, fit, '');
  return contentsAt(draft.board, hex);
}

import { changeContents, contentsAt, faceOn, type Station } from '../../../engine/board/board.ts';
import type { Face } from '../../../engine/board/face.ts';
import type { Hex } from '../../../engine/board/map.ts';
import {
  awaitPick,
  citiesWithRoom,
  endReservation,
  liftStation,
  placeStation,
} from '../../../engine/board/stations.ts';
import type { Game } from '../../../engine/game/state.ts';

// B8.9: QMOO's home may be any city of Québec.

const QMOO = 'QMOO';

/** Until its home is placed, QMOO reserves the one city that has room, or else has a claim on the hex. */
function renewQuebecReservation(game: Game, hex: Hex): void {
  if (!contentsAt(game.board, hex).reservations.some(({ corporation }) => corporation === QMOO)) return;
  endReservation(game, hex, QMOO);
  const [only, other] = citiesWithRoom(game, hex);
  const city = other === undefined ? (only ?? null) : null;
  changeContents(game, hex, {
    reservations: [...contentsAt(game.board, hex).reservations, { corporation: QMOO, city }],
  });
}

/** A destination station changes QMOO's claim only where more than one city has track. */
export function followQuebecStation(game: Game, hex: Hex, kind: Station['kind']): void {
  const withTrack = faceOn(game, hex).stopExits.filter((exits) => exits !== 0);
  if (kind !== 'destination' || withTrack.length > 1) renewQuebecReservation(game, hex);
}

/** A home on the printed hex is lifted by the first tile, whoever lays it, and placed again. */
export function followQuebecTile(game: Game, hex: Hex, replaced: Face): void {
  renewQuebecReservation(game, hex);
  const home = contentsAt(game.board, hex).stations.find(
    ({ corporation, kind }) => corporation === QMOO && kind === 'home',
  );
  if (!home || replaced.tile !== null) return;
  liftStation(game, hex, home);
  const [only, other] = citiesWithRoom(game, hex);
  if (only !== undefined && other === undefined) placeStation(game, hex, { ...home, city: only });
  else awaitPick(game, QMOO, hex, 'lifted');
}

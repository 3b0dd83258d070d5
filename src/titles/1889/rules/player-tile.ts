import { faceOn, hexOf, mapOf, tilesLeft } from '../../../engine/board/board.ts';
import { EDGES } from '../../../engine/board/edges.ts';
import type { Face } from '../../../engine/board/face.ts';
import type { Fit } from '../../../engine/board/fit.ts';
import type { GameMap, Hex } from '../../../engine/board/map.ts';
import { replaceTile } from '../../../engine/board/replace-tile.ts';
import { countUse } from '../../../engine/companies/ownership.ts';
import type { CompanyId, HexId, PlayerId } from '../../../engine/game/ids.ts';
import type { Game } from '../../../engine/game/state.ts';
import type { Action } from '../../../engine/moves/actions.ts';
import { emit } from '../../../engine/moves/events.ts';
import { isRefusal, refuse, refuseUnknown, type Refusal } from '../../../engine/moves/refusals.ts';
import type { Move } from '../../../engine/moves/steps.ts';
import { forgetOpenCities } from '../../../engine/operating/site-memory.ts';
import { citePower } from '../../../engine/title/citations.ts';

interface Terms {
  readonly company: CompanyId;
  readonly hexes: readonly HexId[];
  /** Who lays it and, unless a step waits for him, by which power. */
  mover(game: Game): { by: PlayerId; power?: CompanyId };
  fits(map: GameMap, hex: Hex, old: Face): readonly Fit[];
  /** The fit of one tile at one rotation, or why it is not among those. */
  fit(map: GameMap, hex: Hex, old: Face, face: Face): Fit | Refusal;
}

/** A tile that a private lets a player lay: free, with no connection, and as nobody's tile of the turn. */
export function playerTile(terms: Terms): Move<'lay-tile'> {
  const { company, hexes } = terms;

  function fitFor(game: Game, { hex: id, tile, rotation, secondPower, morePowers }: Action<'lay-tile'>): Fit | Refusal {
    const map = mapOf(game);
    if (secondPower ?? morePowers) return refuse('powers-do-not-combine', citePower(game, company));
    if (!hexes.includes(id)) return refuse('power-not-there', citePower(game, company), { company, hex: id });
    if (!map.findTile(tile)) return refuseUnknown('tile', tile);
    if (!EDGES.some((edge) => edge === rotation)) return refuseUnknown('rotation', rotation);
    const hex = hexOf(game, id);
    const fit = terms.fit(map, hex, faceOn(game, hex), map.face(tile, rotation));
    return isRefusal(fit) || tilesLeft(map, game.board, tile) > 0 ? fit : refuse('tile-used-up', 'C3.1', { tile });
  }

  return {
    type: 'lay-tile',
    offers(game) {
      const map = mapOf(game);
      const lays = hexes
        .map((id) => hexOf(game, id))
        .flatMap((hex) => terms.fits(map, hex, faceOn(game, hex)))
        .map(({ offer }) => offer)
        .filter(({ tile }) => tilesLeft(map, game.board, tile) > 0);
      return lays.length > 0 ? [{ type: 'lay-tile', ...terms.mover(game), lays }] : [];
    },
    check(game, action) {
      const fit = fitFor(game, action);
      return isRefusal(fit) ? fit : undefined;
    },
    play(game, action) {
      const fit = fitFor(game, action);
      if (isRefusal(fit)) throw new Error('Expected a tile that fits');
      emit(game, { type: 'tile-laid', corporation: null, player: terms.mover(game).by, ...fit.offer, power: company });
      replaceTile(game, hexOf(game, action.hex), fit, '');
      forgetOpenCities(game);
      countUse(game, company);
    },
  };
}

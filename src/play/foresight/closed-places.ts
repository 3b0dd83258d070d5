import {
  faceOn,
  findCompany,
  fitsByPrivate,
  fitsOn,
  mapOf,
  operating,
  refusalOf,
  refuse,
  waitingStep,
} from '../../engine/index.ts';
import type { Action, CompanyId, Game, Hex } from '../../engine/index.ts';
import { playRoomOf } from '../room.ts';
import { whyNone, type Closed } from './why-none.ts';

/** A player may lay a tile too, by a private's power. */
const layerOf = (game: Game, power?: CompanyId) =>
  findCompany(game, power ?? '')?.owner ?? waitingStep(game).actor(game);

/** Every tile and rotation that fits a hex, whether or not it may be laid. */
export function laysOn(game: Game, hex: Hex, power?: CompanyId): Action<'lay-tile'>[] {
  const fits = (removesTown: boolean) => fitsOn(mapOf(game), hex, faceOn(game, hex), removesTown);
  const special = power ? [...fits(true), ...fitsByPrivate(mapOf(game), hex, faceOn(game, hex), power)] : [];
  return [...fits(false), ...special].map(({ offer: { tile, rotation } }) => ({
    type: 'lay-tile',
    by: layerOf(game, power),
    power,
    hex: hex.id,
    tile,
    rotation,
  }));
}

/** Why a hex takes no tile now or, if it does take one, why not each of the others that fit. */
export function closedTiles(game: Game, hex: Hex, power?: CompanyId): { none: boolean; closed: Closed[] } {
  const lays = laysOn(game, hex, power);
  if (lays.length === 0) {
    const tile = mapOf(game).tiles[0]?.id ?? '';
    const action = { type: 'lay-tile', by: layerOf(game, power), power, hex: hex.id, tile, rotation: 0 } as const;
    const refusal = refusalOf(game, action);
    const last = refuse('wrong-color', 'C3.14', { hex: hex.id, color: 'none' });
    return { none: true, closed: [{ action, refusal: refusal?.code === 'hex-takes-no-tiles' ? refusal : last }] };
  }
  const all = whyNone(game, lays);
  if (all) return { none: true, closed: [all] };
  const closed = [...new Set(lays.map(({ tile }) => tile))].flatMap(
    (tile) =>
      whyNone(
        game,
        lays.filter((lay) => lay.tile === tile),
      ) ?? [],
  );
  // A private's tiles are tried with and without the town, and only one of the two can be meant.
  return { none: false, closed: closed.filter(({ refusal }) => refusal.code !== 'wrong-stops') };
}

export const stationsOn = (game: Game, hex: Hex, power?: CompanyId): Action<'place-station'>[] =>
  faceOn(game, hex).cities.map((city) => ({ type: 'place-station', by: operating(game).id, power, hex: hex.id, city }));

/** What cannot be done on a hex, of what the map is being asked for. `none`: nothing of that kind can be done there. */
export function closedOnHex(
  game: Game,
  hex: Hex,
  { type, power }: Pick<Action, 'type' | 'power'>,
): { none: boolean; closed: Closed[] } {
  if (type === 'lay-tile') return closedTiles(game, hex, power);
  const uses = () => playRoomOf(game).usesOf?.(game, { type, by: operating(game).id, power }) ?? [];
  const actions =
    type === 'place-station'
      ? stationsOn(game, hex, power)
      : uses().filter((use) => 'hex' in use && use.hex === hex.id);
  const closed = actions.flatMap((action) => whyNone(game, [action]) ?? []);
  return { none: closed.length === actions.length, closed };
}

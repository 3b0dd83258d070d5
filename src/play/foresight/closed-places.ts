import { fitsOn } from '../../engine/board/fit.ts';
import { faceOn, mapOf, operating, refusalOf } from '../../engine/index.ts';
import type { Action, CompanyId, Game, Hex, Refusal, RefusalCode } from '../../engine/index.ts';
import { refuse } from '../../engine/moves/refusals.ts';
import type { Closed } from './closed.ts';

/** Of several ways to try one thing, the one that came nearest to being allowed says most. */
const NEAREST_FIRST: readonly RefusalCode[] = [
  'cannot-pay',
  'more-exits',
  'hex-blocked',
  'hex-built-on',
  'upgrade-after-yellow',
  'tile-not-connected',
  'tile-used-up',
  'color-not-allowed',
];

function distance({ code }: Refusal): number {
  if (code === 'power-not-there') return NEAREST_FIRST.length + 1;
  return NEAREST_FIRST.includes(code) ? NEAREST_FIRST.indexOf(code) : NEAREST_FIRST.length;
}

/** Why none of these actions is allowed. Nothing, if one is. */
export function whyNone(game: Game, actions: readonly Action[]): Closed | undefined {
  let nearest: Closed | undefined;
  for (const action of actions) {
    const refusal = refusalOf(game, action);
    if (!refusal) return undefined;
    if (!nearest || distance(refusal) < distance(nearest.refusal)) nearest = { action, refusal };
  }
  return nearest;
}

/** Every tile and rotation that fits a hex, whether or not it may be laid. */
export function laysOn(game: Game, hex: Hex, power?: CompanyId): Action<'lay-tile'>[] {
  const fits = (removesTown: boolean) => fitsOn(mapOf(game), hex, faceOn(game, hex), removesTown);
  return [...fits(false), ...(power ? fits(true) : [])].map(({ offer: { tile, rotation } }) => ({
    type: 'lay-tile',
    by: operating(game).id,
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
    const action = { type: 'lay-tile', by: operating(game).id, power, hex: hex.id, tile, rotation: 0 } as const;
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
  const mark = { type: 'mark-hex', by: operating(game).id, power, hex: hex.id } as const;
  const actions = type === 'mark-hex' ? [mark] : stationsOn(game, hex, power);
  const closed = actions.flatMap((action) => whyNone(game, [action]) ?? []);
  return { none: closed.length === actions.length, closed };
}

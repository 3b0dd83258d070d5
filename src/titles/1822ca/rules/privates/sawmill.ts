import { changeContents, faceOn, hexOf, mapOf, contentsAt } from '../../../../engine/board/board.ts';
import type { Hex } from '../../../../engine/board/map.ts';
import { networkOf } from '../../../../engine/board/network.ts';
import { closeCompany } from '../../../../engine/companies/ownership.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CorporationId } from '../../../../engine/game/ids.ts';
import { operatingId } from '../../../../engine/game/lookup.ts';
import { must } from '../../../../engine/must.ts';
import { awaitPower, isPowerAwaited, settlePower } from '../../../../engine/operating/privates.ts';
import { refuse, refuseUnknown } from '../../../../engine/moves/refusals.ts';
import type { Move, Power, Step } from '../../../../engine/moves/steps.ts';
import { fromTrackStep } from '../../../../families/1822/rules/privates/common.ts';

const ID = 'P13';
const [OPEN, CLOSED] = ['open-sawmill', 'closed-sawmill'];

/** BP13.3: a white hex that has a town or a city now, and never a label. */
const isSuitable = (game: Game, hex: Hex): boolean =>
  hex.printed.color === 'white' &&
  hex.printed.label === undefined &&
  !hex.design.futureLabel &&
  faceOn(game, hex).stops.length > 0;

const place: Move<'mark-hex'> = {
  type: 'mark-hex',
  offers(game) {
    const hexes = mapOf(game).hexes.filter((hex) => hex.printed.stops.length > 0 && isSuitable(game, hex));
    return [{ type: 'mark-hex', by: operatingId(game), power: ID, hexes: hexes.map(({ id }) => id) }];
  },
  check(game, { hex: id }) {
    const hex = mapOf(game).findHex(id);
    if (!hex) return refuseUnknown('hex', id);
    return isSuitable(game, hex) ? undefined : refuse('power-not-there', 'BP13.3', { company: ID, hex: id });
  },
  play(game, { hex }) {
    const corporation = operatingId(game);
    changeContents(game, hexOf(game, hex), { marker: { company: ID, corporation, option: null } });
    emit(game, { type: 'hex-marked', corporation, hex, power: ID });
    closeCompany(game, ID);
    awaitPower(game, ID);
  },
};

/** P13: a sawmill on one hex adds to a route that stops there (BP13). */
export const sawmill: Power = { moves: [fromTrackStep(ID, place)], leaves: { markers: [OPEN, CLOSED] } };

const sawmillHex = (game: Game): Hex | undefined => networkOf(game).marked;

const choose: Move<'choose'> = {
  type: 'choose',
  offers: (game) => [{ type: 'choose', by: operatingId(game), options: [OPEN, CLOSED] }],
  check: (_game, { option }) => (option === OPEN || option === CLOSED ? undefined : refuse('no-such-option', 'BP13.1')),
  play(game, { by, option }) {
    changeContents(game, must(sawmillHex(game)), { marker: { company: ID, corporation: operatingId(game), option } });
    emit(game, { type: 'chose', by, option, power: ID });
    settlePower(game);
  },
};

export const sawmillChoice: Step = { name: 'power-choice', moves: [choose], actor: operatingId, waits: isPowerAwaited };

/** BP13.4: an open sawmill pays everybody $20, and a closed one its builder $10. */
export function sawmillFor(game: Game, corporation: CorporationId): { hex: Hex; bonus: number } | undefined {
  const hex = sawmillHex(game);
  const marker = hex && contentsAt(game.board, hex).marker;
  if (!hex || !marker) return undefined;
  if (marker.option === OPEN) return { hex, bonus: 20 };
  return marker.corporation === corporation ? { hex, bonus: 10 } : undefined;
}

import { faceOn, hexOf } from '../../../../engine/board/board.ts';
import type { Game } from '../../../../engine/game/state.ts';
import type { CompanyId, HexId } from '../../../../engine/game/ids.ts';
import { operatingRoundOf } from '../../../../engine/game/lookup.ts';
import { layTile } from '../../../../engine/operating/track.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { unless, type Power } from '../../../../engine/moves/steps.ts';
import { newestColor } from '../../../../families/1822/rules/operating/track.ts';
import { inTrackStep, paysPlayersOnly } from '../../../../families/1822/rules/privates/common.ts';

/** P14 to P18: once in each turn, a free extra tile in one big city (BP14). */
export function cityTiles(id: CompanyId, hex: HexId): Power {
  const usedThisTurn = (game: Game) => operatingRoundOf(game).lays.some(({ power }) => power === id);
  const lay = layTile({ power: id, only: { hex, rule: 'BP14.1' }, extra: true, free: true, newest: newestColor });
  return {
    hex,
    moves: [
      inTrackStep(
        id,
        unless(
          (game) => (usedThisTurn(game) ? refuse('power-used', 'BP14.1', { company: id, per: 'turn' }) : undefined),
          lay,
        ),
      ),
    ],
    income: paysPlayersOnly,
    keepsWaiting: (game, _company, step) =>
      step === 'track' && !usedThisTurn(game) && faceOn(game, hexOf(game, hex)).color !== 'gray',
  };
}

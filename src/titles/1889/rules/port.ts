import { fitByPrivate, fitsByPrivate } from '../../../engine/board/fit.ts';
import { companyOf, findCompany, powerOf } from '../../../engine/companies/ownership.ts';
import { isPlayer } from '../../../engine/game/ids.ts';
import { operating, playerOf } from '../../../engine/game/lookup.ts';
import type { Game } from '../../../engine/game/state.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { isOpen, unless, type Power } from '../../../engine/moves/steps.ts';
import { declinedThisTurn } from './ehime.ts';
import { playerTile } from './player-tile.ts';

export const PORT_TILE = '437';
export const PORT_SITES = ['B11', 'G10', 'I12', 'J9'];

const NOT_NOW = refuse('port-not-now', 'J5.3');

/** J5.3: in any stock round, before any corporation's turn, and throughout the tile step of his own. */
function refuseMoment(game: Game): Refusal | undefined {
  const { owner, uses } = companyOf(game, 'MF');
  const { round, step, setup } = game;
  if (!isPlayer(owner)) return refuse('power-needs-player', 'J5.2', { company: 'MF' });
  if (uses > 0) return refuse('power-used', 'J5.2', { company: 'MF', per: 'game' });
  if (round.kind === 'stock') return undefined;
  if (round.kind !== 'operating' || step !== 'track') return NOT_NOW;
  if (setup.followSite && declinedThisTurn(game)) return refuse('port-not-on-site', 'J8.5');
  const hasBegun = round.lays.length > 0 || round.privatesBought !== undefined;
  return hasBegun && operating(game).president !== owner ? NOT_NOW : undefined;
}

const lay = playerTile({
  company: 'MF',
  hexes: PORT_SITES,
  mover: (game) => ({ by: playerOf(game, companyOf(game, 'MF').owner), power: 'MF' }),
  fits: (map, hex, old) => fitsByPrivate(map, hex, old, 'MF'),
  fit: (map, hex, old, face) =>
    face.tile === PORT_TILE ? fitByPrivate(map, hex, old, face) : refuse('port-only', 'J5.2'),
});

/** J5.2: the player who owns MF may once lay the port on an empty coastal town. */
export const port: Power = { moves: [unless(refuseMoment, lay)], byPlayer: true };

/** J8.3: the tile step waits on for its president's port. The site waits even if no place is free. */
export function waitsForPort(game: Game): boolean {
  const ferry = findCompany(game, 'MF');
  if (ferry?.owner !== operating(game).president || ferry.uses > 0 || !powerOf(game, 'MF')) return false;
  return game.setup.followSite || isOpen(game, lay);
}

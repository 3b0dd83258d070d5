import type { ShareSource } from '../../../../engine/moves/actions.ts';
import { closeCompany, companyOf, owns } from '../../../../engine/companies/ownership.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { isPlayer, type PlayerId } from '../../../../engine/game/ids.ts';
import { corporationOf, playerOf } from '../../../../engine/game/lookup.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { refuseHolding, refuseSource, SHARE_SOURCES, takeShare } from '../../../../engine/shares/buying.ts';
import { isOpen, type Move, type Power } from '../../../../engine/moves/steps.ts';
import { fullCapital } from '../../../../families/classic/rules/shares.ts';

const NOT_NOW = refuse('power-not-now', 'A5.8', { company: 'MH' });
const PLAYERS_ONLY = refuse('power-needs-player', 'A5.7', { company: 'MH' });

const ownerOf = (game: Game): PlayerId => playerOf(game, companyOf(game, 'MH').owner);

const refuseShare = (game: Game, from: ShareSource) => refuseSource(game, corporationOf(game, 'NYC'), from);

const exchange: Move<'buy-share'> = {
  type: 'buy-share',
  barred(game) {
    if (game.round.kind === 'auction') return NOT_NOW;
    if (!isPlayer(companyOf(game, 'MH').owner)) return PLAYERS_ONLY;
    return refuseHolding(game, ownerOf(game), corporationOf(game, 'NYC'));
  },
  offers: (game) =>
    SHARE_SOURCES.filter((from) => !refuseShare(game, from)).map((from) => ({
      type: 'buy-share',
      by: ownerOf(game),
      power: 'MH',
      corporation: 'NYC',
      from,
      price: 0,
    })),
  check: (game, { corporation, from }) =>
    corporation === 'NYC'
      ? refuseShare(game, from)
      : refuse('exchange-other', 'A5.7', { company: 'MH', corporation: 'NYC' }),
  play(game, { from }) {
    const corporation = corporationOf(game, 'NYC');
    takeShare(game, fullCapital, { player: ownerOf(game), corporation, from, price: 0, power: 'MH' });
    closeCompany(game, 'MH');
  },
};

/** A5.7 to A5.9: its player may exchange it for a share of NYC, at any moment, and without using a turn. */
export const mohawk: Power = { moves: [exchange] };

export const mayExchange = (game: Game, player: PlayerId): boolean =>
  owns(game, player, 'MH') && isOpen(game, exchange);

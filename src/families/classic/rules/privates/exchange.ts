import type { ShareSource } from '../../../../engine/moves/actions.ts';
import { closeCompany, companiesOf, companyOf, powerOf } from '../../../../engine/companies/ownership.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { isPlayer, type CompanyId, type CorporationId, type PlayerId } from '../../../../engine/game/ids.ts';
import { corporationOf, playerOf } from '../../../../engine/game/lookup.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { refuseHolding, refuseSource, SHARE_SOURCES, type Funding } from '../../../../engine/shares/buying.ts';
import { isOpen, type Move, type Power } from '../../../../engine/moves/steps.ts';
import { giveShare } from './share.ts';

export interface ExchangeTerms {
  /** Where the share may come from; anywhere unless given. */
  readonly sources?: readonly ShareSource[];
  /** How the share floats its corporation; at 60% unless given. */
  readonly funding?: Funding;
  /** Why its owner may not exchange it at this moment of a stock or operating round. */
  refuseMoment?(game: Game, owner: PlayerId): Refusal | undefined;
}

/** A5.7 to A5.9: its player may exchange it for a share of one corporation, without using a turn. */
export function exchangeForShare(id: CompanyId, corporation: CorporationId, terms: ExchangeTerms = {}): Power {
  const { sources = SHARE_SOURCES } = terms;
  const notNow = refuse('power-not-now', 'A5.8', { company: id });
  const playersOnly = refuse('power-needs-player', 'A5.7', { company: id });
  const ownerOf = (game: Game): PlayerId => playerOf(game, companyOf(game, id).owner);
  const refuseShare = (game: Game, from: ShareSource) =>
    sources.includes(from)
      ? refuseSource(game, corporationOf(game, corporation), from)
      : refuse('no-share-there', 'A5.7', { corporation, from });

  const exchange: Move<'buy-share'> = {
    type: 'buy-share',
    barred(game) {
      if (game.round.kind === 'auction') return notNow;
      if (!isPlayer(companyOf(game, id).owner)) return playersOnly;
      return (
        terms.refuseMoment?.(game, ownerOf(game)) ??
        refuseHolding(game, ownerOf(game), corporationOf(game, corporation))
      );
    },
    offers: (game) =>
      sources
        .filter((from) => !refuseShare(game, from))
        .map((from) => ({ type: 'buy-share', by: ownerOf(game), power: id, corporation, from, price: 0 })),
    check: (game, action) =>
      action.corporation === corporation
        ? refuseShare(game, action.from)
        : refuse('exchange-other', 'A5.7', { company: id, corporation }),
    play(game, { from }) {
      giveShare(game, ownerOf(game), corporation, from, id, terms.funding);
      closeCompany(game, id);
    },
  };
  return { moves: [exchange] };
}

/** Whether a player could now use the power of one of his own privates. */
export const mayUsePower = (game: Game, player: PlayerId): boolean =>
  companiesOf(game, player).some(({ id }) => powerOf(game, id)?.moves?.some((move) => isOpen(game, move)));

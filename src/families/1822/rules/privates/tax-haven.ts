import type { CompanyId } from '../../../../engine/game/ids.ts';
import type { ShareSource } from '../../../../engine/moves/actions.ts';
import type { Choice } from '../../../../engine/moves/choices.ts';
import { changeCompany, companyOf } from '../../../../engine/companies/ownership.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { Corporation, Game } from '../../../../engine/game/state.ts';
import { corporationOf, findCorporation, stockRoundOf } from '../../../../engine/game/lookup.ts';
import { pay, refuseSpending } from '../../../../engine/game/money.ts';
import { refuse, refuseUnknown, type Refusal } from '../../../../engine/moves/refusals.ts';
import { refuseSoldBefore } from '../../../../engine/rounds/stock-moves.ts';
import { notePurchase, playerOnTurn } from '../../../../engine/rounds/stock.ts';
import { refuseSource, SHARE_SOURCES, sharePayee } from '../../../../engine/shares/buying.ts';
import { priceOf } from '../../../../engine/shares/prices.ts';
import type { Move, Power } from '../../../../engine/moves/steps.ts';
import { funding, havenHolds } from '../shares.ts';
import { mustSell, refusePurchase } from '../stock/limits.ts';

/** BP11.2, BP11.3: its owner pays for the first share, and the haven for every later one. */
function refuseShare(game: Game, id: CompanyId, major: Corporation, from: ShareSource): Refusal | undefined {
  const figures = { corporation: major.id };
  if (!major.cell) return refuse('not-started', 'BP11.2', figures);
  if (havenHolds(game, major)) return refuse('haven-holds-it', 'BP11.2', figures);
  const refusal = refuseSource(game, major, from) ?? refuseSoldBefore(game, playerOnTurn(game), major);
  if (refusal) return refusal;
  const { cash, shares } = companyOf(game, id);
  const cost = priceOf(major);
  if (shares.length === 0) return refuseSpending(game, playerOnTurn(game), cost, 'BP11.3');
  return cash < cost ? refuse('haven-short', 'BP11.3', { cash, cost }) : undefined;
}

const buy = (id: CompanyId): Move<'buy-share'> => ({
  type: 'buy-share',
  barred(game) {
    const { round } = game;
    if (round.kind !== 'stock' || round.player !== companyOf(game, id).owner)
      return refuse('power-not-now', 'BP11.2', { company: id });
    if (round.powersUsed.includes(id)) return refuse('power-used', 'BP11.2', { company: id, per: 'round' });
    // B19.11: the site lets the haven buy while its owner must sell.
    return refusePurchase(game) ?? (game.setup.followSite ? undefined : mustSell(game));
  },
  offers: (game) =>
    game.corporations
      .filter(({ cell, kind }) => cell && kind === 'major')
      .flatMap((major) =>
        SHARE_SOURCES.filter((from) => !refuseShare(game, id, major, from)).map((from): Choice<'buy-share'> => ({
          type: 'buy-share',
          by: playerOnTurn(game),
          power: id,
          corporation: major.id,
          from,
          price: priceOf(major),
        })),
      ),
  check(game, { corporation, from }) {
    const major = findCorporation(game, corporation);
    return major ? refuseShare(game, id, major, from) : refuseUnknown('corporation', corporation);
  },
  play(game, { corporation, from }) {
    const round = stockRoundOf(game);
    const major = corporationOf(game, corporation);
    const { shares } = companyOf(game, id);
    const price = priceOf(major);
    // B19.11: the site pays the major even while it waits for its full capital.
    const payee = game.setup.followSite && from === 'ipo' ? corporation : sharePayee(game, funding, major, from);
    notePurchase(game, { corporation, from });
    round.powersUsed = [...round.powersUsed, id];
    major[from]--;
    changeCompany(game, id, { shares: [...shares, corporation] });
    emit(game, { type: 'share-bought', player: round.player, corporation, from, price, power: id });
    pay(game, shares.length === 0 ? round.player : { company: id }, payee, price, 'shares');
    if (!major.floated) funding.floatIfSold(game, major);
  },
});

/** Once a stock round it buys a share that counts against no limit, and keeps the dividends (BP11). */
export const taxHaven = (id: CompanyId): Power => ({
  moves: [buy(id)],
  exempt: true,
  worth: (game, { cash, shares }) => shares.reduce((sum, major) => sum + priceOf(corporationOf(game, major)), cash),
});

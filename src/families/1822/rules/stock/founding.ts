import { closeCompany } from '../../../../engine/companies/ownership.ts';
import type { Company, Corporation, Game } from '../../../../engine/game/state.ts';
import { BANK } from '../../../../engine/game/ids.ts';
import { cardOf, charterOf, nameOf, phaseReached } from '../../../../engine/game/lookup.ts';
import { pay } from '../../../../engine/game/money.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { startInStockRound } from '../../../../engine/rounds/stock-moves.ts';
import { float, startCorporation } from '../../../../engine/shares/buying.ts';
import { funding } from '../shares.ts';
import { refuseRoom } from './bidding.ts';

const isConcession = (game: Game, { id }: Company, major: Corporation) => cardOf(game, id).corporation === major.id;

const concessionOf = (game: Game, major: Corporation) =>
  game.companies.find((company) => isConcession(game, company, major));

const certificatePrice = (game: Game, major: Corporation, par: number): number =>
  charterOf(game, major.id).presidentShares * par;

/** B3.2: a concession counts for its face value, and gives no change. */
function cost(game: Game, major: Corporation, par: number): number {
  const concession = concessionOf(game, major);
  return Math.max(0, certificatePrice(game, major, par) - (concession ? cardOf(game, concession.id).price : 0));
}

/** B3: by its concession in phases 2 to 4, and from phase 5 by anybody. */
export const startMajor = startInStockRound({
  refuseFounder(game, player, major) {
    if (phaseReached(game, '5')) return refuseRoom(game, player);
    if (!phaseReached(game, '2')) return refuse('no-majors-yet', 'B3.1');
    if (game.companies.some((company) => company.owner === player && isConcession(game, company, major)))
      return undefined;
    return refuse('needs-concession', 'B3.2', { player: nameOf(game, player), corporation: major.id });
  },
  cost,
  found(game, player, major, par) {
    const concession = concessionOf(game, major);
    const paid = cost(game, major, par);
    startCorporation(game, player, major, par);
    pay(game, player, funding.ipoPayee(game, major), paid, 'shares');
    if (!concession) return;
    pay(game, BANK, major.id, certificatePrice(game, major, par) - paid, 'capital');
    closeCompany(game, concession.id);
    float(game, major);
  },
});

import { closeCompany } from '../../engine/companies.ts';
import { triggerEnd } from '../../engine/ending.ts';
import { hasOption, kindOf } from '../../engine/lookup.ts';
import { priorityAfterLastToAct } from '../../engine/rounds/order.ts';
import { nextRound } from '../../engine/rounds/sequence.ts';
import { beginWaterfall, waterfallAuction } from '../../engine/rounds/waterfall.ts';
import { plainRunner } from '../../engine/routes/runner.ts';
import { defineTitle } from '../../engine/title.ts';
import { citations } from './citations.ts';
import { components } from './components.ts';
import { operatingRound1830 } from './operating-round.ts';
import { baltimore, baltimorePar } from './privates/baltimore.ts';
import { camden } from './privates/camden.ts';
import { champlain } from './privates/champlain.ts';
import { delaware } from './privates/delaware.ts';
import { mohawk } from './privates/mohawk.ts';
import { stockRound1830 } from './stock-round.ts';

export const title1830 = defineTitle(components, {
  revision: 1,
  citations,
  powers: { CS: champlain, DH: delaware, MH: mohawk, CA: camden, BO: baltimore },
  rounds: { auction: waterfallAuction([baltimorePar]), stock: stockRound1830, operating: operatingRound1830 },
  routes: {
    runners: (game, { trains }) => trains.map((train) => plainRunner(train, kindOf(game, train.name).stops)),
    mustBeBest: (game) => hasOption(game, 'must_run_best_routes'),
    // A6.9: the site lets a route run from one half of the Gulf to the other.
    looseGroup: (game) => (game.setup.followSite ? 'Gulf' : undefined),
  },
  begin: beginWaterfall,
  nextRound,
  priority: priorityAfterLastToAct,

  /** A8.2: the set of operating rounds that is being played, or that comes next, is the last. */
  watchEnding(game) {
    if (game.bankBroken)
      triggerEnd(game, { cause: 'bank', stockRound: Math.max(1, game.stockRound), operatingRound: null });
  },

  /** A4.7 */
  onPhase(game, phase) {
    if (phase.name === '5') for (const { id } of game.companies) closeCompany(game, id);
  },
});

import { classicRules } from '../../../families/classic/rules/index.ts';
import { hasOption } from '../../../engine/game/lookup.ts';
import { defineTitle, registerTitle } from '../../../engine/title/title.ts';
import { listing } from '../listing.ts';
import { citations } from './citations.ts';
import { components } from './components.ts';
import { baltimore, baltimorePar } from './privates/baltimore.ts';
import { camden } from './privates/camden.ts';
import { champlain } from './privates/champlain.ts';
import { delaware, delawareStation } from './privates/delaware.ts';
import { mohawk } from './privates/mohawk.ts';
import { stock } from './stock-round.ts';
import { emergency } from './trains.ts';

export const title1830 = defineTitle(
  components,
  classicRules({
    revision: listing.revision,
    citations,
    powers: { CS: champlain, DH: delaware, MH: mohawk, CA: camden, BO: baltimore },
    auctionSteps: [baltimorePar],
    powerSteps: [delawareStation],
    privatesCloseIn: '5',
    stock,
    emergency,
    routes: {
      mustBeBest: (game) => hasOption(game, 'must_run_best_routes'),
      // A6.9: the site lets a route run from one half of the Gulf to the other.
      looseGroup: (game) => (game.setup.followSite ? 'Gulf' : undefined),
    },
  }),
);

registerTitle(title1830);

import { classicRules } from '../../../families/classic/rules/index.ts';
import { hasOption } from '../../../engine/game/lookup.ts';
import { defineTitle, registerTitle } from '../../../engine/title/title.ts';
import { listing } from '../listing.ts';
import { exchangeForShare } from '../../../families/classic/rules/privates/exchange.ts';
import { bringsPresidency } from '../../../families/classic/rules/privates/presidency.ts';
import { bringsShare } from '../../../families/classic/rules/privates/share.ts';
import { tileAndStation } from '../../../families/classic/rules/privates/tile-and-station.ts';
import { citations } from './citations.ts';
import { components } from './components.ts';
import { champlain } from './champlain.ts';
import { asPrinted, refuseMidTurn } from './printed.ts';
import { stock } from './stock-round.ts';
import { emergency } from './trains.ts';

export const title1830 = defineTitle(
  components,
  classicRules({
    revision: listing.revision,
    citations,
    powers: {
      CS: champlain,
      DH: tileAndStation('DH', 'F16'),
      MH: exchangeForShare('MH', 'NYC', { refuseMoment: refuseMidTurn }),
      CA: bringsShare('CA', 'PRR'),
      BO: bringsPresidency('BO', 'B&O'),
    },
    privatesCloseIn: '5',
    auction: { openContests: asPrinted, priorityResumes: asPrinted },
    discards: { byPrice: asPrinted },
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

import { closeCompany } from '../../../engine/companies/ownership.ts';
import { triggerEnd } from '../../../engine/game/ending.ts';
import type { Company, Train } from '../../../engine/game/state.ts';
import { kindOf } from '../../../engine/game/lookup.ts';
import type { DividendRules } from '../../../engine/operating/dividend.ts';
import { priorityAfterLastToAct } from '../../../engine/rounds/order.ts';
import { nextRound } from '../../../engine/rounds/sequence.ts';
import type { StockSaleRules } from '../../../engine/rounds/stock-moves.ts';
import { beginWaterfall, waterfallAuction, type AuctionPolicies } from './waterfall.ts';
import { plainRunner, type Call, type RouteRules, type Runner } from '../../../engine/routes/runner.ts';
import type { Funding } from '../../../engine/shares/buying.ts';
import type { Rules } from '../../../engine/title/title.ts';
import { discardStep } from '../../../engine/trains/discard.ts';
import { exportOneOf } from './exports.ts';
import { classicOperatingRound, type OperatingPolicies } from './operating-round.ts';
import { fullCapital, rowPerShare } from './shares.ts';
import { classicStockRound, type StockPolicies } from './stock-round.ts';
import { classicTrainStep, type EmergencyPolicies } from './trains.ts';
import './play.ts';
import './vocabulary.ts';

/** Where a title departs from the classic rules. Whatever is left out stays as it is. */
export interface Policies extends Partial<Pick<Rules, 'revision' | 'powers' | 'charterInPlay'>>, OperatingPolicies {
  /** @internal */
  readonly citations?: Rules['citations'];
  readonly funding?: Funding;
  readonly sales?: StockSaleRules;
  readonly stock?: StockPolicies;
  readonly dividends?: Partial<DividendRules>;
  readonly routes?: Partial<RouteRules>;
  readonly emergency?: EmergencyPolicies;
  /** @internal */
  readonly auction?: AuctionPolicies;
  /** The trains of which the depot's next is exported after each set of operating rounds, and when all pass in the auction. */
  readonly exported?: readonly string[];
  /** The phase at whose start all privates close. */
  readonly privatesCloseIn?: string;
  /** Whether one stays open all the same. */
  staysOpen?(company: Company): boolean;
}

/** A4.4: all or nothing, and shares in the open market pay the corporation. */
const ALL_OR_NOTHING: DividendRules = { kinds: ['payout', 'withhold'], paysCorporationFor: 'pool', rise: () => 1 };

const dieselValue = ({ stop: { revenue }, value }: Call): number =>
  typeof revenue === 'number' ? value : (revenue.diesel ?? value);

function runnerOf(train: Train, stops: number): Runner {
  const runner = plainRunner(train, stops);
  return stops === Infinity ? { ...runner, earns: dieselValue } : runner;
}

const PLAIN_ROUTES: RouteRules = {
  runners: (game, { trains }) => trains.map((train) => runnerOf(train, kindOf(game, train.name).stops)),
  mustBeBest: () => false,
};

/** The rules that most 18xx games start from: a waterfall auction, full capital, one tile a turn, and a bank to break. */
export function classicRules(policies: Policies = {}): Rules {
  const { revision = 1, powers = {}, citations, funding = fullCapital, sales = rowPerShare } = policies;
  const dividends = { ...ALL_OR_NOTHING, ...policies.dividends };
  const exportTrain = policies.exported && exportOneOf(policies.exported);
  return {
    family: 'classic',
    revision,
    powers,
    citations,
    charterInPlay: policies.charterInPlay,
    rounds: {
      auction: waterfallAuction({ afterIncome: exportTrain, ...policies.auction }),
      stock: classicStockRound(funding, sales, policies.stock, exportTrain && discardStep(policies.discards)),
      operating: classicOperatingRound(dividends, classicTrainStep(sales, policies.emergency), policies),
    },
    routes: { ...PLAIN_ROUTES, ...policies.routes },
    physical: { funding },
    begin: beginWaterfall,
    nextRound(game) {
      nextRound(game, exportTrain);
    },
    priority: priorityAfterLastToAct,

    /** A8.2: the set of operating rounds that is being played, or that comes next, is the last. */
    watchEnding(game) {
      if (game.bankBroken)
        triggerEnd(game, { cause: 'bank', stockRound: Math.max(1, game.stockRound), operatingRound: null });
    },

    /** All privates close at once, without compensation. */
    onPhase(game, { name }) {
      if (name !== policies.privatesCloseIn) return;
      for (const company of game.companies) if (!policies.staysOpen?.(company)) closeCompany(game, company.id);
    },
  };
}

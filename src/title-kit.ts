// `binario/titles`: what it takes to write a title. Whatever is named here is a promise; see tests/library/api.txt.
import './families/1822/index.ts';
import './families/classic/index.ts';

// Its components
export { defineMap } from './engine/board/map.ts';
export { city, offboard, town, type HexDesign, type MapDesign, type TileDesign } from './engine/board/notation.ts';
export type { Charter, CompanyCard, Phase, Seating, TrainPile } from './engine/title/components.ts';
export { parseMarket } from './engine/shares/market.ts';
export { defineTitle, type Components, type Rules } from './engine/title/title.ts';

// Its rules, as departures from the classic ones
export { classicRules, type Policies } from './families/classic/rules/index.ts';
export { fullCapital } from './families/classic/rules/shares.ts';
export type { DividendRules } from './engine/operating/dividend.ts';
export { plainRunner, type Bonus, type Call, type RouteRules, type Runner } from './engine/routes/runner.ts';
export { float, type Funding } from './engine/shares/buying.ts';

// Or as departures from those of the 1822 family
export { depot1822, market1822, phases1822, specialTrains1822 } from './families/1822/rules/components.ts';
export { rules1822 } from './families/1822/rules/index.ts';
export type { Policies1822 } from './families/1822/rules/policies.ts';

// The privates that titles of a family share
export { exchangeForShare } from './families/classic/rules/privates/exchange.ts';
export { bringsPresidency } from './families/classic/rules/privates/presidency.ts';
export { bringsShare } from './families/classic/rules/privates/share.ts';
export { tileAndStation } from './families/classic/rules/privates/tile-and-station.ts';
export { doubleCash } from './families/1822/rules/privates/double-cash.ts';
export { earlyUpgrade } from './families/1822/rules/privates/early-upgrade.ts';
export { mailContract } from './families/1822/rules/privates/mail.ts';
export { phaseIncome } from './families/1822/rules/privates/phase-income.ts';
export { stationSwap } from './families/1822/rules/privates/station-swap.ts';
export { taxHaven } from './families/1822/rules/privates/tax-haven.ts';
export { townRemover } from './families/1822/rules/privates/town-remover.ts';
export { bringsTrain } from './families/1822/rules/privates/trains.ts';

// The powers of its own privates
export { closeCompany, companyOf, countUse } from './engine/companies/ownership.ts';
export { pay } from './engine/game/money.ts';
export { corporatePower } from './engine/operating/privates.ts';
export { layTile, type LayTerms } from './engine/operating/track.ts';
export { refuse } from './engine/moves/refusals.ts';
export { unless, type Move, type Power } from './engine/moves/steps.ts';

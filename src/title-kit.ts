// `binario/titles`: what it takes to write a title. Whatever is named here is a promise; see tests/library/api.txt.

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

// The powers of its privates
export { closeCompany, companyOf, countUse } from './engine/companies/ownership.ts';
export { pay } from './engine/game/money.ts';
export { corporatePower } from './engine/operating/privates.ts';
export { layTile, type LayTerms } from './engine/operating/track.ts';
export { refuse } from './engine/moves/refusals.ts';
export { unless, type Move, type Power } from './engine/moves/steps.ts';

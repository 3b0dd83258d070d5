import { changeContents, mapOf } from '../../../engine/board/board.ts';
import { closeCompany } from '../../../engine/companies/ownership.ts';
import { seat } from '../../../engine/game/lookup.ts';
import type { Phase } from '../../../engine/title/components.ts';
import { triggerEnd } from '../../../engine/game/ending.ts';
import { emit } from '../../../engine/moves/events.ts';
import type { Game } from '../../../engine/game/state.ts';
import { must } from '../../../engine/must.ts';
import { forgetOpenCities } from '../../../engine/operating/site-memory.ts';
import { setOrder } from '../../../engine/rounds/order.ts';
import { nextRound } from '../../../engine/rounds/sequence.ts';
import { beginStockRound } from '../../../engine/rounds/stock.ts';
import { defineTitle, registerTitle, titleOf, type Rules } from '../../../engine/title/title.ts';
import { wholeListing } from '../listing.ts';
import { citations } from './citations.ts';
import { wholeGame } from './components/index.ts';
import { eastern, western } from './components/regions.ts';
import { followQuebecTile } from './quebec.ts';
import { operatingRound1822 } from '../../../families/1822/rules/operating/round.ts';
import { awaitDoubleCash, doubleCashRound } from './privates/double-cash.ts';
import { powers } from './privates/index.ts';
import { routeRules } from './routes/index.ts';
import { emptyBoxes, fillBoxes, shuffleLots } from '../../../families/1822/rules/stock/lots.ts';
import { orderByCash } from '../../../families/1822/rules/stock/order.ts';
import { stockRound1822 } from '../../../families/1822/rules/stock/round.ts';
import type { Variant } from '../../../families/1822/rules/variant.ts';

export { biddingOutlook, type BiddingOutlook } from '../../../families/1822/rules/stock/outlook.ts';

/** B15.3 */
function openBarriers(game: Game): void {
  for (const hex of mapOf(game).hexes) {
    const tile = hex.design.opensAs;
    if (tile === undefined) continue;
    changeContents(game, hex, { tile });
    emit(game, { type: 'tile-laid', corporation: null, hex: hex.id, tile, rotation: 0, cost: 0, power: null });
  }
  forgetOpenCities(game);
}

/** B15.1 */
function onPhase(game: Game, { name }: Phase): void {
  if (name === '3') openBarriers(game);
  if (name === '5') for (const { id, kind } of titleOf(game).cards) if (kind === 'concession') closeCompany(game, id);
  if (name === '7') for (const id of ['P8', 'P9']) closeCompany(game, id);
  emptyBoxes(game);
}

/** B16.1: the bank is tested before the market, and the first end to be found stands. */
function watchEnding(game: Game, variant: Variant): void {
  const { round, stockRound } = game;
  if (game.bankBroken) {
    if (round.kind === 'operating') round.of += variant.addedRounds;
    triggerEnd(game, { cause: 'bank', stockRound, operatingRound: round.kind === 'operating' ? null : 1 });
  } else if (game.corporations.some(({ cell }) => cell?.endsGame)) {
    triggerEnd(game, { cause: 'market', stockRound, operatingRound: round.kind === 'operating' ? round.number : 1 });
  }
}

const rulesOf = (variant: Variant): Rules => ({
  family: wholeListing.family,
  revision: wholeListing.revision,
  citations,
  powers,
  rounds: { stock: stockRound1822(variant), choices: doubleCashRound, operating: operatingRound1822(variant) },
  routes: routeRules,
  begin(game) {
    shuffleLots(game, variant.firstLots);
    fillBoxes(game);
    beginStockRound(game);
  },
  nextRound(game) {
    const { round } = game;
    if (round.kind === 'stock' && awaitDoubleCash(game)) return;
    if (round.kind !== 'operating') setOrder(game, orderByCash(game, round.kind === 'choices' ? round.doubled : null));
    nextRound(game);
    if (game.round.kind === 'stock') fillBoxes(game);
  },
  priority: (game) => must(game.order[0]),
  watchEnding(game) {
    watchEnding(game, variant);
  },
  owed: (game, player) => seat(game, player).debt,
  onPhase,
  onTile: followQuebecTile,
});

export const whole = { endsWithoutBids: true, addedRounds: 1, conversion: [80, 80] } as const;
export const regional = { endsWithoutBids: false, addedRounds: 0, conversion: [80, 70] } as const;

export const titles1822CA = [
  defineTitle(wholeGame, rulesOf({ ...whole, firstLots: ['M6', 'C2', 'P1'] })),
  defineTitle(eastern, rulesOf({ ...regional, firstLots: ['M6', 'C2', 'P1'] })),
  defineTitle(western, rulesOf({ ...regional, firstLots: ['C2', 'P1'] })),
];

for (const title of titles1822CA) registerTitle(title);

import { cardsInPlay } from '../../../engine/game/lookup.ts';
import { closeCompany, powerOf } from '../../../engine/companies/ownership.ts';
import { triggerEnd } from '../../../engine/game/ending.ts';
import { seat } from '../../../engine/game/lookup.ts';
import type { Game } from '../../../engine/game/state.ts';
import { must } from '../../../engine/must.ts';
import { setOrder } from '../../../engine/rounds/order.ts';
import { nextRound } from '../../../engine/rounds/sequence.ts';
import { beginStockRound } from '../../../engine/rounds/stock.ts';
import type { Phase } from '../../../engine/title/components.ts';
import { titleOf, type Rules } from '../../../engine/title/title.ts';
import { topics } from './citations.ts';
import { operatingRound1822 } from './operating/round.ts';
import { physical } from './physical.ts';
import { policiesOf, type Policies1822 } from './policies.ts';
import { awaitDoubleCash, doubleCashRound } from './privates/double-cash.ts';
import { routeRules } from './routes/runners.ts';
import './state.ts';
import { dealLots, emptyBoxes, fillBoxes, shuffled } from './stock/lots.ts';
import { orderByCash } from './stock/order.ts';
import { stockRound1822 } from './stock/round.ts';
import './play.ts';
import './vocabulary.ts';

/** B15.1: the concessions close in phase 5, and some privates in a phase of their own. */
function onPhase(game: Game, phase: Phase): void {
  policiesOf(game).onPhase?.(game, phase);
  for (const { id, kind } of titleOf(game).cards) {
    if (phase.name === (kind === 'concession' ? '5' : powerOf(game, id)?.closesIn)) closeCompany(game, id);
  }
  emptyBoxes(game);
}

/** B16.1: the bank is tested before the market, and the first end to be found stands. */
function watchEnding(game: Game): void {
  const { round, stockRound } = game;
  if (game.bankBroken) {
    if (round.kind === 'operating') round.of += policiesOf(game).addedRounds ?? 0;
    triggerEnd(game, { cause: 'bank', stockRound, operatingRound: round.kind === 'operating' ? null : 1 });
  } else if (game.corporations.some(({ cell }) => cell?.endsGame)) {
    triggerEnd(game, { cause: 'market', stockRound, operatingRound: round.kind === 'operating' ? round.number : 1 });
  }
}

/** The rules of 1822 and its relatives: bid boxes in every stock round, minors, concessions, destinations and loans. */
export const rules1822 = (policies: Policies1822 = {}): Rules => ({
  family: '1822',
  policies1822: policies,
  revision: policies.revision ?? 1,
  citations: { topics: { ...topics, ...policies.citations?.topics }, powers: policies.citations?.powers ?? {} },
  powers: policies.powers ?? {},
  rounds: { stock: stockRound1822, choices: doubleCashRound, operating: operatingRound1822(policies) },
  routes: { ...routeRules, looseGroup: policies.looseGroup },
  physical,
  begin(game) {
    dealLots(game, policies.deal?.(game) ?? shuffled(game, cardsInPlay(game), policies.firstLots ?? []));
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
  watchEnding,
  owed: (game, player) => seat(game, player).debt,
  onPhase,
  onTile: policies.onTile,
});

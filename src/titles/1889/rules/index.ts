import type { Hex } from '../../../engine/board/map.ts';
import { owns, sellLot } from '../../../engine/companies/ownership.ts';
import { shuffle } from '../../../engine/game/draws.ts';
import { isPlayer } from '../../../engine/game/ids.ts';
import {
  cardOf,
  cardsInPlay,
  hasOption,
  operatingId,
  phaseReached,
  stockRoundOf,
} from '../../../engine/game/lookup.ts';
import type { Game } from '../../../engine/game/state.ts';
import type { Power } from '../../../engine/moves/steps.ts';
import { beginStockRound, playerOnTurn } from '../../../engine/rounds/stock.ts';
import { defineTitle, registerTitle } from '../../../engine/title/title.ts';
import { classicRules } from '../../../families/classic/rules/index.ts';
import { exchangeForShare, mayUsePower } from '../../../families/classic/rules/privates/exchange.ts';
import { fullCapitalAt, rowPerShare } from '../../../families/classic/rules/shares.ts';
import { BEGINNER_GAME, listing } from '../listing.ts';
import { citations } from './citations.ts';
import { components } from './components.ts';
import { ehime, sellerTileStep } from './ehime.ts';
import { emergency } from './emergency.ts';
import { port, waitsForPort } from './port.ts';
import './vocabulary.ts';

export const UNSOLD_AT_FLOAT = 5;
export const CLOSING_PHASE = '5';
export const LATE_FERRY_INCOME = 50;

const funding = fullCapitalAt(UNSOLD_AT_FLOAT);

/** J5.5: mountains are free to the corporation that owns SMR, but not where there is a river too. */
const minesDiscount = (game: Game, { design }: Hex): number =>
  design.terrain === 'mountain' && owns(game, operatingId(game), 'SMR') ? (design.cost ?? 0) : 0;

/** J5.7: a player's UTF outlasts the other privates, pays more from then on, and can no longer be sold. */
const ferry: Power = {
  income: (game) => (phaseReached(game, CLOSING_PHASE) ? LATE_FERRY_INCOME : cardOf(game, 'UTF').revenue),
  offSale: (game) => phaseReached(game, CLOSING_PHASE),
};

/** J7.2: each player is dealt a private and pays its price, and the first stock round begins. */
function dealPrivates(game: Game): void {
  shuffle(game.setup.seed, cardsInPlay(game)).forEach(({ id, price }, player) => {
    sellLot(game, id, player, price);
  });
  beginStockRound(game);
}

const rules = classicRules({
  revision: listing.revision,
  citations,
  funding,
  sales: { ...rowPerShare, oncePerTurn: true },
  stock: {
    order: 'one-side',
    // A power earns its owner a turn. The site skips him all the same.
    alsoWaits: (game) => !game.setup.followSite && !stockRoundOf(game).acted && mayUsePower(game, playerOnTurn(game)),
  },
  homesFirst: true,
  track: { usefulUpgrades: true, discount: minesDiscount, alsoWaits: waitsForPort },
  interruptions: [sellerTileStep],
  emergency,
  routes: { mustBeBest: (game) => hasOption(game, 'must_run_best_routes') },
  powers: { MF: port, ER: ehime, DR: exchangeForShare('DR', 'IR', { sources: ['ipo'], funding }), UTF: ferry },
  privatesCloseIn: CLOSING_PHASE,
  staysOpen: ({ id, owner }) => id === 'UTF' && isPlayer(owner),
});

export const title1889 = defineTitle(components, {
  ...rules,
  begin(game) {
    if (hasOption(game, BEGINNER_GAME)) dealPrivates(game);
    else rules.begin(game);
  },
});

registerTitle(title1889);

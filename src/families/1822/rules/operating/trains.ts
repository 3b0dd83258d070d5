import { emit } from '../../../../engine/moves/events.ts';
import type { Corporation, Game, Train } from '../../../../engine/game/state.ts';
import { BANK } from '../../../../engine/game/ids.ts';
import {
  kindOf,
  nameOf,
  operating,
  operatingId,
  operatingRoundOf,
  phaseReached,
  presidentOf,
} from '../../../../engine/game/lookup.ts';
import { pay, refuseCost } from '../../../../engine/game/money.ts';
import { trainStep } from '../../../../engine/operating/trains.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { isFirstTurn, passStep } from '../../../../engine/rounds/operating.ts';
import { isOpen, type Move, type Step } from '../../../../engine/moves/steps.ts';
import { buyTrain, type TrainRules } from '../../../../engine/trains/buying.ts';
import { findTrain, nextTrain } from '../../../../engine/trains/depot.ts';
import { discardStep } from '../../../../engine/trains/discard.ts';
import { startPhaseOf } from '../../../../engine/trains/phases.ts';
import { lend } from '../debt.ts';
import { policiesOf } from '../policies.ts';
import { mustBuy, sellInEmergency } from './emergency.ts';

const isExpress = ({ name }: { name: string }): boolean => name === 'E';
const isL = ({ name }: { name: string }): boolean => name === 'L';

/** A corporation owns at most one E. */
function refuseSecondExpress(buyer: Corporation, kind: { name: string }): Refusal | undefined {
  if (!isExpress(kind) || !buyer.trains.some(isExpress)) return undefined;
  return refuse('one-express', 'B12.5', { corporation: buyer.id, train: kind.name });
}

const NO_TRADE_YET = refuse('no-train-trade-yet', 'B12.4', { phase: '3' });
const NO_TRADE_AFTER_SALE = refuse('no-train-trade-after-sale', 'B12.14');

const trains: TrainRules = {
  mustBuy,
  refuseTrain: (_game, buyer, { kind }) => refuseSecondExpress(buyer, kind),

  /** B12.4, B12.13: the treasury alone pays another corporation. B19.8: the site allows a second E this way. */
  priceRange(game, buyer, kind) {
    if (!phaseReached(game, '3')) return NO_TRADE_YET;
    if (operatingRoundOf(game).emergencySales.length > 0) return NO_TRADE_AFTER_SALE;
    return (game.setup.followSite ? undefined : refuseSecondExpress(buyer, kind)) ?? { min: 1, max: buyer.cash };
  },

  /** The bank lends a president what he lacks, once he has sold all that he can. */
  shortfall: {
    terms: (loan) => ({ loan }),
    refuse(game) {
      if (!isOpen(game, sellInEmergency)) return undefined;
      return refuse('sell-before-loan', 'B12.15', { player: nameOf(game, presidentOf(operating(game))) });
    },
    cover(game, amount) {
      lend(game, presidentOf(operating(game)), amount);
    },
  },
};

export const CONVERSION = [80, 80] as const;

const conversionOf = (game: Game) => policiesOf(game).conversion ?? CONVERSION;
const price = (game: Game): number => conversionOf(game)[phaseReached(game, '2') ? 1 : 0];
const isConvertible = (train: Train | undefined) => train !== undefined && isL(train) && !train.fixed;

/** B12.3, B12.11: an L is turned over to its 2 side, unless it has been in the open market. */
const convertTrain: Move<'convert-train'> = {
  type: 'convert-train',
  offers(game) {
    const { id: by, cash, trains: owned } = operating(game);
    if (cash < price(game)) return [];
    return owned
      .filter(isConvertible)
      .map(({ id }) => ({ type: 'convert-train', by, train: id, name: '2', price: price(game) }));
  },
  check: (game, { by, train }) =>
    isConvertible(findTrain(operating(game), train))
      ? refuseCost(game, by, price(game), 'B12.3')
      : refuse('cannot-convert', 'B12.3'),
  play(game, { train: id }) {
    const owner = operating(game);
    owner.trains = owner.trains.map((train) => (train.id === id ? { id, name: '2' } : train));
    emit(game, { type: 'train-converted', corporation: owner.id, from: 'L', to: '2', price: price(game) });
    pay(game, owner.id, BANK, price(game), 'train');
    startPhaseOf(game, '2');
  },
};

export const trainStep1822: Step = trainStep({
  trains,
  moves: [convertTrain, sellInEmergency],

  /** It waits for any L that the treasury could convert, straight after phase 2 begins still at the old price. */
  alsoWaits: (game, buyer) =>
    buyer.trains.some(isL) &&
    buyer.cash >= (game.events.some(({ type }) => type === 'phase-began') ? conversionOf(game)[0] : price(game)),
});

const ONLY_A_NEW_L = refuse('first-train-only', 'B6.4', { train: 'L' });

/** B6.4: in its first turn a minor may buy a new L before anything else, and so run it at once. */
export const firstTrainStep: Step = {
  name: 'first-train',
  moves: [
    buyTrain({
      mustBuy: () => false,
      priceRange: () => ONLY_A_NEW_L,
      refuseTrain: (_game, _buyer, { kind, pile }) => (pile && isL(kind) ? undefined : ONLY_A_NEW_L),
    }),
    passStep('first-train'),
  ],
  actor: operatingId,
  waits(game) {
    const minor = operating(game);
    return minor.kind === 'minor' && isFirstTurn(minor) && minor.trains.length === 0 && nextTrain(game)?.name === 'L';
  },
  whySkipped(game) {
    const minor = operating(game);
    if (minor.kind !== 'minor' || !isFirstTurn(minor)) return undefined;
    const next = nextTrain(game);
    return next?.name === 'L' ? refuseCost(game, minor.id, next.price, 'B6.4') : ONLY_A_NEW_L;
  },
};

/** B12.7, B12.10: a corporation keeps one train of each class. A second goes in the order of their names, an E last. */
function duplicates(game: Game, { trains: owned }: Corporation): Train[] | undefined {
  // B19.8: the site lets a major keep a second E that came with a minor.
  const classes = owned.map((train) =>
    isExpress(train) && !game.setup.followSite ? 'express' : kindOf(game, train.name).extra,
  );
  const twice = classes.filter((name, index) => name !== undefined && classes.indexOf(name) < index).sort();
  const doubled = twice.find((name) => name !== 'express') ?? twice[0];
  return doubled === undefined ? undefined : owned.filter((_, index) => classes[index] === doubled);
}

export const discards = discardStep({ duplicates, bringTrains: ['train-received', 'minor-acquired'] });

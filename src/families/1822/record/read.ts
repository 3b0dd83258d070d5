import { charterOf, isPlayer, refuse } from '../../../engine/index.ts';
import type { Action, Dividend, Game, Party } from '../../../engine/index.ts';
import { illegal, isProblem, problem } from '../../../records/problem.ts';
import { readAttachment, readLay, readStation, readTrainPurchase } from '../../../records/site/read-move.ts';
import { readPurchase, readSale, refuseFigures, refuseHolder } from '../../../records/site/read-shares.ts';
import { offered, outOfPlace, type Readers, type Reading } from '../../../records/site/reading.ts';
import { splitId } from '../../../records/site/tile-copies.ts';
import type { StationFate } from '../rules/vocabulary.ts';
import type { MoveType1822 } from './schemas.ts';
import { PAYMENTS, STATION_MOVES, type Answers } from './words.ts';

const NOT_A_CHOICE = illegal(refuse('no-such-option', 'FB3.3'));

const FATES: readonly StationFate[] = ['replace', 'exchange', 'remove'];
const DIVIDENDS: readonly Dividend[] = ['payout', 'half', 'withhold'];

/** What a `choose` answers depends on the step that waits. */
function answerTo(game: Game, by: Party, choice: string, answers: Answers): Action | undefined {
  switch (game.step) {
    case 'dividend': {
      const kind = DIVIDENDS.find((known) => known === choice);
      const train = offered(game, 'dividend').at(-1)?.train;
      return kind && train !== undefined ? { type: 'dividend', by, kind, train } : undefined;
    }
    case 'minor-payment':
      return PAYMENTS.includes(choice) ? { type: 'pay-for-minor', by, shares: PAYMENTS.indexOf(choice) } : undefined;
    case 'minor-station': {
      const fate = FATES.find((known) => known === choice);
      return fate && { type: 'settle-station', by, fate };
    }
    default: {
      const option = answers.get(choice);
      return option === undefined ? undefined : { type: 'choose', by, option };
    }
  }
}

/** The site cuts a repayment down to what the player has and owes. */
function readRepayment(game: Game, by: Party, asked: number): Reading {
  const player = isPlayer(by) ? game.players[by] : undefined;
  return { action: { type: 'repay', by, amount: Math.min(asked, player?.cash ?? 0, player?.debt ?? 0) } };
}

const OWN_MOVES: Readers<MoveType1822> = {
  acquire_company: (_, { by }, { company }) => ({ action: { type: 'buy-company', by, company, price: 0 } }),
  payoff_player_debt: ({ game }, { by }) => readRepayment(game, by, Infinity),
  payoff_player_debt_partial: ({ game }, { by }, { amount }) => readRepayment(game, by, amount),
  assign: (_, { by }, { target }) => ({ action: { type: 'mark-hex', by, hex: target } }),
  merge: (_, { by }, { corporation }) => ({ action: { type: 'acquire-minor', by, minor: corporation } }),

  /** The record names a destination's hex, and the city follows from the rules. */
  hex_token({ game }, { by }, move) {
    const [city, other] = offered(game, 'place-station')[0]?.cities ?? [];
    if (game.step !== 'destination' || other) return outOfPlace(move);
    return { action: { type: 'place-station', by, hex: move.hex, city: city?.city ?? 0 } };
  },

  /** The Tax Haven's purchase, as in `GT_ipo`, a lot moved, as in `M10_top`, or a station moved on the charter. */
  choose_ability(_, { by, power }, { choice }) {
    const [, subject, where] = /^(.+)_(ipo|market|top|bottom)$/.exec(choice) ?? [];
    const option = STATION_MOVES.get(choice);
    if (power === undefined) return NOT_A_CHOICE;
    if (option !== undefined) return { action: { type: 'choose', by, option } };
    if (subject === undefined) return NOT_A_CHOICE;
    if (where === 'top' || where === 'bottom') return { action: { type: 'move-lot', by, company: subject, to: where } };
    return { action: { type: 'buy-share', by, corporation: subject, from: where === 'ipo' ? 'ipo' : 'pool' } };
  },
};

/** The moves that every title has, and that can mean more in this family. */
const WIDER_MOVES: Partial<Readers> = {
  /** A corporation that buys its own shares redeems them. */
  buy_shares(context, mover, move) {
    const named = isPlayer(mover.by) ? undefined : context.certificates.read(move.shares);
    if (!named || isProblem(named) || named.corporation !== mover.by) return readPurchase(context, mover, move);
    const shares = named.numbers.length;
    const fault = refuseHolder(context, named, 'pool', 'certificate-not-on-sale') ?? refuseFigures(move, shares);
    return fault ?? { action: { type: 'redeem', by: mover.by, shares }, named: named.numbers };
  },

  /** One that sells its own issues them. */
  sell_shares(context, mover, move) {
    const { game, certificates } = context;
    const named = certificates.read(move.shares);
    if (isProblem(named)) return named;
    if (isPlayer(mover.by) && charterOf(game, named.corporation).kind === 'minor')
      return illegal(refuse('minor-not-sold', 'B1.5'));
    if (named.corporation !== mover.by) return readSale(context, mover, move);
    const shares = named.numbers.length;
    const block = offered(game, 'issue')[0]?.blocks.find((other) => other.shares === shares);
    const fault =
      refuseHolder(context, named, 'ipo', 'certificate-not-held') ??
      (block && refuseFigures(move, shares, block.price));
    return fault ?? { action: { type: 'issue', by: mover.by, shares }, named: named.numbers };
  },

  /** Of two privates that lay a tile together, either may be the entity. Binario names them in the order of their ids. */
  lay_tile(context, mover, move) {
    const lay = readLay(context, mover, move);
    const [other, third] = move.combo_entities ?? [];
    if (isProblem(lay) || other === undefined) return lay;
    if (third !== undefined || mover.power === undefined) return illegal(refuse('powers-do-not-combine', 'BP12.3'));
    const [power, secondPower] = [mover.power, other].sort();
    return { ...lay, action: { ...lay.action, power, secondPower } };
  },

  place_token(context, mover, move) {
    const station = readStation(context, mover, move);
    const atDestination = context.game.step === 'destination' && mover.power === undefined;
    return isProblem(station) || atDestination === (move.token_type === 'destination') ? station : outOfPlace(move);
  },

  /** A train that is traded in for itself is converted, and a minor's first is always written as card 0. */
  buy_train(context, mover, move) {
    const { game } = context;
    const { train, price, variant, exchange } = move;
    if (exchange === train) {
      const offer = offered(game, 'convert-train').find((other) => other.train === train);
      if (offer && variant !== offer.name) return problem('bad-field', { field: 'variant' });
      if (offer && price !== offer.price) return problem('stated-price', { stated: price });
      return { action: { type: 'convert-train', by: mover.by, train } };
    }
    const [name, card] = splitId(train);
    const first = game.step === 'first-train' && card === 0 ? offered(game, 'buy-train')[0] : undefined;
    return readTrainPurchase(context, mover, first?.name === name ? { ...move, train: first.train } : move);
  },
};

export const readersWith = (answers: Answers): Partial<Readers> => ({
  ...OWN_MOVES,
  ...WIDER_MOVES,
  choose(context, mover, move) {
    if (context.game.step === 'run') {
      const attachment = readAttachment(context, mover, move);
      return isProblem(attachment) ? NOT_A_CHOICE : attachment;
    }
    const action = answerTo(context.game, mover.by, move.choice, answers);
    return action ? { action } : NOT_A_CHOICE;
  },
});

import {
  corporationOf,
  isPlayer,
  type ActionType,
  type Choice,
  type CoreActionType,
  type Dividend,
  must,
  type Game,
} from '../engine/index.ts';
import { knowledgeOf } from './knowledge.ts';

// How much the random player likes each choice. Even odds would trade shares for ever and never build a railway;
// these make games develop and end, while every kind of move still turns up.

const BY_TYPE: Readonly<Partial<Record<ActionType, number>>> = {
  pass: 1,
  bid: 1,
  'buy-company': 4,
  par: 0.4,
  'buy-share': 2,
  'sell-shares': 0.05,
  'lay-tile': 30,
  'place-station': 3,
  attach: 1,
  run: 1,
  dividend: 1,
  'buy-train': 1.5,
  'discard-train': 1,
  bankrupt: 0.2,
  'end-game': 0,
  'pay-track': 1,
  'pay-station': 0.3,
  'declare-run': 1,
  answer: 1,
  'use-private': 0.1,
  correct: 0,
} satisfies Record<CoreActionType, number>;

const SPECIAL = {
  towardsFloating: 25,
  /** Privates and trains that change hands between players or corporations. */
  trade: 0.03,
  privateForCorporation: 0.4,
  emergencySale: 1,
  power: 10,
  /** It is open at every moment, and would otherwise never last beyond the first. */
  exchange: 0.04,
};

export const DIVIDENDS: Readonly<Record<Dividend, number>> = { payout: 6, half: 2, withhold: 2 };

function specialWeight(game: Game, choice: Choice): number | undefined {
  switch (choice.type) {
    case 'buy-company':
      if (!isPlayer(choice.by)) return SPECIAL.privateForCorporation;
      return game.round.kind === 'auction' ? undefined : SPECIAL.trade;
    case 'buy-train':
      return typeof choice.seller === 'object' ? SPECIAL.trade : undefined;
    case 'buy-share':
      return corporationOf(game, choice.corporation).floated ? undefined : SPECIAL.towardsFloating;
    case 'sell-shares':
      return game.round.kind === 'operating' ? SPECIAL.emergencySale : undefined;
    default:
      return undefined;
  }
}

export function weightOf(game: Game, choice: Choice): number {
  if (choice.power !== undefined && choice.type !== 'use-private') {
    return choice.type === 'buy-share' && choice.price === 0 ? SPECIAL.exchange : SPECIAL.power;
  }
  return knowledgeOf(game).randomWeight?.(game, choice) ?? specialWeight(game, choice) ?? must(BY_TYPE[choice.type]);
}

import { corporationOf, isPlayer, type ActionType, type Choice, type Dividend, type Game } from '../engine/index.ts';

// How much the random player likes each choice. Even odds would trade shares for ever and never build a railway;
// these make games develop and end, while every kind of move still turns up.

const BY_TYPE: Readonly<Record<ActionType, number>> = {
  pass: 1,
  bid: 0.25,
  'buy-company': 4,
  par: 0.4,
  'buy-share': 2,
  'sell-shares': 0.05,
  repay: 5,
  'lay-tile': 30,
  'place-station': 3,
  'mark-hex': 1,
  choose: 1,
  attach: 1,
  run: 1,
  dividend: 1,
  'buy-train': 1.5,
  'convert-train': 3,
  'discard-train': 1,
  bankrupt: 0.2,
  'acquire-minor': 1,
  'pay-for-minor': 1,
  'settle-station': 1,
  issue: 0.3,
  redeem: 0.2,
  'end-game': 0,
};

const SPECIAL = {
  /** Privates and trains that change hands between players or corporations. */
  trade: 0.03,
  privateForCorporation: 0.4,
  towardsFloating: 25,
  /** A major that starts in the first stock rounds from a concession is what makes a game of minors grow. */
  conversion: 10,
  emergencySale: 1,
  power: 3,
};

export const DIVIDENDS: Readonly<Record<Dividend, number>> = { payout: 6, half: 2, withhold: 2 };

export function weightOf(game: Game, choice: Choice): number {
  if (choice.power !== undefined && choice.type !== 'pass') {
    return choice.type === 'buy-share' ? BY_TYPE['sell-shares'] * SPECIAL.power : SPECIAL.power;
  }
  switch (choice.type) {
    case 'buy-company':
      if (!isPlayer(choice.by)) return SPECIAL.privateForCorporation;
      return game.round.kind === 'auction' ? BY_TYPE[choice.type] : SPECIAL.trade;
    case 'par':
      return game.boxes.length > 0 ? SPECIAL.conversion : BY_TYPE.par;
    case 'buy-share':
      return corporationOf(game, choice.corporation).floated ? BY_TYPE[choice.type] : SPECIAL.towardsFloating;
    case 'sell-shares':
      return game.round.kind === 'operating' ? SPECIAL.emergencySale : BY_TYPE[choice.type];
    case 'buy-train':
      return typeof choice.seller === 'object' ? SPECIAL.trade : BY_TYPE[choice.type];
    default:
      return BY_TYPE[choice.type];
  }
}

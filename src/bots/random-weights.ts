import {
  cardOf,
  corporationOf,
  isPlayer,
  leadingBid,
  operating,
  type ActionType,
  type Choice,
  type Dividend,
  type Game,
} from '../engine/index.ts';

// How much the random player likes each choice. Even odds would trade shares for ever and never build a railway;
// these make games develop and end, while every kind of move still turns up.

const BY_TYPE: Readonly<Record<ActionType, number>> = {
  pass: 1,
  bid: 1,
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
  'convert-train': 20,
  'discard-train': 1,
  bankrupt: 0.2,
  'acquire-minor': 3,
  'pay-for-minor': 1,
  'settle-station': 1,
  issue: 0.3,
  redeem: 0.2,
  'end-game': 0,
};

const FIRST_BID_IN_BOX = { minor: 0.3, concession: 0.6, private: 3 };

const SPECIAL = {
  raiseInBox: 0.05,
  /** Beside ten lots to bid on, starting a major must stand out. */
  parBesideBoxes: 30,
  towardsFloating: 25,
  /** Privates and trains that change hands between players or corporations. */
  trade: 0.03,
  privateForCorporation: 0.4,
  /** A minor would hold on to a private that it has little chance to use. */
  privateForMinor: 0.1,
  spareTrainForMinor: 0.1,
  emergencySale: 1,
  power: 10,
  /** It is open at every moment, and would otherwise never last beyond the first. */
  exchange: 0.04,
};

export const DIVIDENDS: Readonly<Record<Dividend, number>> = { payout: 6, half: 2, withhold: 2 };

function weightOfBid(game: Game, { company }: Choice<'bid'>): number {
  if (game.round.kind === 'auction') return BY_TYPE.bid;
  return leadingBid(game, company) ? SPECIAL.raiseInBox : FIRST_BID_IN_BOX[cardOf(game, company).kind];
}

function weightOfPrivate(game: Game, { by }: Choice<'buy-company'>): number {
  if (isPlayer(by)) return game.round.kind === 'auction' ? BY_TYPE['buy-company'] : SPECIAL.trade;
  return operating(game).kind === 'minor' ? SPECIAL.privateForMinor : SPECIAL.privateForCorporation;
}

function weightOfTrain(game: Game, { seller }: Choice<'buy-train'>): number {
  if (typeof seller === 'object') return SPECIAL.trade;
  const { kind, trains } = operating(game);
  return kind === 'minor' && trains.length > 0 ? SPECIAL.spareTrainForMinor : BY_TYPE['buy-train'];
}

export function weightOf(game: Game, choice: Choice): number {
  if (choice.power !== undefined) {
    return choice.type === 'buy-share' && choice.price === 0 ? SPECIAL.exchange : SPECIAL.power;
  }
  switch (choice.type) {
    case 'bid':
      return weightOfBid(game, choice);
    case 'buy-company':
      return weightOfPrivate(game, choice);
    case 'buy-train':
      return weightOfTrain(game, choice);
    case 'par':
      return game.boxes.length > 0 ? SPECIAL.parBesideBoxes : BY_TYPE.par;
    case 'buy-share':
      return corporationOf(game, choice.corporation).floated ? BY_TYPE[choice.type] : SPECIAL.towardsFloating;
    case 'sell-shares':
      return game.round.kind === 'operating' ? SPECIAL.emergencySale : BY_TYPE[choice.type];
    default:
      return BY_TYPE[choice.type];
  }
}

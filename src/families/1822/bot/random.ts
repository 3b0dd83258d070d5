import { cardOf, isPlayer, leadingBid, operating } from '../../../engine/index.ts';
import type { Action, ActionType, Choice, Game } from '../../../engine/index.ts';
import type { Chance } from '../../../bots/chance.ts';
import { within } from '../../../bots/random.ts';
import { PILE_ENDS, type ActionType1822 } from '../rules/vocabulary.ts';

const BY_TYPE: Readonly<Partial<Record<ActionType, number>>> = {
  repay: 5,
  'mark-hex': 1,
  choose: 1,
  'move-lot': 1,
  'convert-train': 20,
  'acquire-minor': 3,
  'pay-for-minor': 1,
  'settle-station': 1,
  issue: 0.3,
  redeem: 0.2,
} satisfies Record<ActionType1822, number>;

const FIRST_BID = { minor: 0.3, concession: 0.6, private: 3 };
const RAISE = 0.05;
/** Beside ten lots to bid on, starting a major must stand out. */
const PAR_BESIDE_BOXES = 30;
/** A minor has little use for a private, or for a second train. */
const FOR_A_MINOR = 0.1;

export function randomWeight(game: Game, choice: Choice): number | undefined {
  const isMinor = !isPlayer(choice.by) && game.round.kind === 'operating' && operating(game).kind === 'minor';
  switch (choice.type) {
    case 'bid':
      return leadingBid(game, choice.company) ? RAISE : FIRST_BID[cardOf(game, choice.company).kind];
    case 'par':
      return game.boxes.length > 0 ? PAR_BESIDE_BOXES : undefined;
    case 'buy-company':
      return isMinor ? FOR_A_MINOR : undefined;
    case 'buy-train':
      return isMinor && typeof choice.seller !== 'object' && operating(game).trains.length > 0
        ? FOR_A_MINOR
        : undefined;
    default:
      return BY_TYPE[choice.type];
  }
}

export function randomAction(choice: Choice, chance: Chance): Action | undefined {
  const { type, by } = choice;
  switch (type) {
    case 'repay':
      return { type, by, amount: chance.pick([choice.max, within(chance, choice)]) };
    case 'mark-hex':
      return { type, by, hex: chance.pick(choice.hexes) };
    case 'choose':
      return { type, by, option: chance.pick(choice.options) };
    case 'move-lot':
      return { type, by, company: chance.pick(choice.lots), to: chance.pick(PILE_ENDS) };
    case 'convert-train':
      return { type, by, train: choice.train };
    case 'acquire-minor':
      return { type, by, minor: choice.minor };
    case 'pay-for-minor':
      return { type, by, shares: chance.pick(choice.ways).shares };
    case 'settle-station':
      return { type, by, fate: chance.pick(choice.fates) };
    case 'issue':
    case 'redeem':
      return { type, by, shares: chance.pick(choice.blocks).shares };
    default:
      return undefined;
  }
}

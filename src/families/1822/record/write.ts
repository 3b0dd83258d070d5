import { charterOf, citiesOf, contentsAt, hexOf, must, powersIn } from '../../../engine/index.ts';
import type { Action } from '../../../engine/index.ts';
import type { Numbered } from '../../../records/site/side-by-side.ts';
import { offered } from '../../../records/site/reading.ts';
import { CORE_WRITERS, named, type Writers } from '../../../records/site/write-move.ts';
import type { ActionType1822 } from '../rules/vocabulary.ts';
import { PAYMENTS, STATION_MOVES, type Answers } from './words.ts';

const OWN_ACTIONS: Writers<Exclude<ActionType1822, 'choose'>> = {
  repay({ game }, { by, amount }) {
    const { cash, debt } = must(game.players[Number(by)]);
    return amount === Math.min(cash, debt)
      ? { type: 'payoff_player_debt' }
      : { type: 'payoff_player_debt_partial', amount };
  },
  issue: ({ game, certificates }, { by, shares }) => ({
    type: 'sell_shares',
    ...named(String(by), certificates.first(String(by), 'ipo', shares)),
    share_price: offered(game, 'issue')[0]?.blocks.find((block) => block.shares === shares)?.price,
  }),
  redeem: ({ certificates }, { by, shares }) => ({
    type: 'buy_shares',
    ...named(String(by), certificates.first(String(by), 'pool', shares)),
  }),
  'mark-hex': (_, { hex }) => ({ type: 'assign', target: hex, target_type: 'hex' }),
  'move-lot': (_, { company, to }) => ({ type: 'choose_ability', choice: `${company}_${to}` }),
  'convert-train'({ game }, { train }) {
    const offer = offered(game, 'convert-train').find((other) => other.train === train);
    return { type: 'buy_train', train, price: offer?.price ?? 0, variant: offer?.name, exchange: train };
  },
  'acquire-minor': (_, { minor }) => ({ type: 'merge', corporation: minor }),
  'pay-for-minor': (_, { shares }) => ({ type: 'choose', choice: must(PAYMENTS[shares]) }),
  'settle-station': (_, { fate }) => ({ type: 'choose', choice: fate }),
};

/** The actions that every title has, and that the site may spell otherwise in this family. */
const WIDER_ACTIONS: Partial<Writers> = {
  'buy-company': ({ game }, { company, price }) =>
    game.step === 'acquire-privates' ? { type: 'acquire_company', company } : { type: 'buy_company', company, price },

  /** Only the Tax Haven buys a share by a power. */
  'buy-share': (context, action) =>
    action.power === undefined
      ? CORE_WRITERS['buy-share'](context, action)
      : { type: 'choose_ability', choice: `${action.corporation}_${action.from === 'ipo' ? 'ipo' : 'market'}` },

  'lay-tile': (context, action) => ({
    ...CORE_WRITERS['lay-tile'](context, action),
    ...(action.secondPower && { combo_entities: powersIn(action).slice(1) }),
  }),

  /** A destination goes by its hex, unless the major has the pick of a tile's cities. */
  'place-station'(context, action) {
    const { game } = context;
    const { by, hex, power } = action;
    const inCity = CORE_WRITERS['place-station'](context, action);
    if (game.step !== 'destination' || power !== undefined) return inCity;
    const place = hexOf(game, hex);
    const picks =
      charterOf(game, String(by)).destination?.edge === undefined &&
      contentsAt(game.board, place).tile !== null &&
      citiesOf(game, place).length > 1;
    return picks ? { ...inCity, token_type: 'destination' } : { type: 'hex_token', hex, token_type: 'destination' };
  },

  dividend: (_, { kind, train }) =>
    train === undefined ? { type: 'dividend', kind } : { type: 'choose', choice: kind },

  'buy-train': (context, action) => ({
    ...CORE_WRITERS['buy-train'](context, action),
    ...(context.game.step === 'first-train' && { train: `${action.name}-0` }),
  }),
};

const siteWord = (answers: Answers, ours: string): string =>
  [...answers].find(([, word]) => word === ours)?.[0] ?? ours;

export const writersWith = (answers: Answers): Partial<Writers> => ({
  ...OWN_ACTIONS,
  ...WIDER_ACTIONS,
  choose: (_, { power, option }) =>
    power === undefined
      ? { type: 'choose', choice: siteWord(answers, option) }
      : { type: 'choose_ability', choice: siteWord(STATION_MOVES, option) },
});

const isCalledOff = (move: Numbered | undefined, next: Numbered | undefined): boolean =>
  move?.action.type === 'acquire-minor' && next?.action.type === 'pass' && next.action.step === 'minor-payment';

/** The site has no way back from naming a minor, so one that was called off becomes a plain pass. */
export const movesToWrite = (live: readonly Numbered[]): Numbered[] =>
  live.flatMap((move, index) => {
    if (isCalledOff(move, live[index + 1])) return [];
    const pass: Action = { type: 'pass', by: move.action.by, step: 'minor' };
    return isCalledOff(live[index - 1], move) ? { ...move, action: pass } : move;
  });

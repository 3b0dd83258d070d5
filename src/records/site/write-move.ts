import { charterOf, corporationOf, hexOf, isPlayer, must, contentsAt, titleOf } from '../../engine/index.ts';
import type { Action, CorporationId, Game, Party, Run } from '../../engine/index.ts';
import { citiesOf } from '../../engine/board/stations.ts';
import { offered, type Context } from './reading.ts';
import type { SiteMove } from './schema.ts';
import { spellRun } from './spell-route.ts';
import { OPTIONS, PAYMENTS, STATION_MOVES, TAX_HAVEN } from './words.ts';

type WithoutEntity<Move> = Move extends SiteMove ? Omit<Move, 'entity' | 'entity_type'> : never;

/** What a move says, beside who makes it. The site wants a few keys that an import has no use for. */
type Body = WithoutEntity<SiteMove> & Readonly<Record<string, unknown>>;

/** F10.2: the ids of an exported game's players are their seats, counted from 1. */
export const playerIdOf = (seat: number): number => seat + 1;

const siteWord = (words: ReadonlyMap<string, string>, ours: string): string =>
  [...words].find(([, word]) => word === ours)?.[0] ?? ours;

/** F2.2 */
function entityOf(game: Game, { by, power, type }: Action): Pick<SiteMove, 'entity' | 'entity_type'> {
  const awaited =
    game.step === 'power-station' && type !== 'end-game'
      ? game.pending.find((pending) => pending.kind === 'power')
      : undefined;
  const company = power ?? awaited?.company;
  if (company !== undefined) return { entity: company, entity_type: 'company' };
  return isPlayer(by) ? { entity: playerIdOf(by), entity_type: 'player' } : { entity: by, entity_type: 'corporation' };
}

const named = (corporation: CorporationId, numbers: readonly number[], shares = numbers.length) => ({
  shares: numbers.map((number) => `${corporation}_${number}`),
  percent: shares * 10,
});

/** F5.3: the president's certificate is named only with all the ordinary ones, and comes last. */
function writeSale({ certificates }: Context, { by, corporation, shares }: Action<'sell-shares'>): Body {
  const ordinary = isPlayer(by) ? certificates.first(corporation, by, shares) : [];
  return { type: 'sell_shares', ...named(corporation, ordinary.length < shares ? [...ordinary, 0] : ordinary, shares) };
}

function writeCompanyPurchase({ round, step }: Game, { company, price }: Action<'buy-company'>): Body {
  if (round.kind === 'auction') return { type: 'bid', company, price };
  return step === 'acquire-privates' ? { type: 'acquire_company', company } : { type: 'buy_company', company, price };
}

/** FB3.4, FB5.2: a destination goes by its hex, unless the major has the pick of a tile's cities. */
function writeStation({ game, tiles }: Context, { by, hex, city }: Action<'place-station'>, power?: string): Body {
  const inCity = { type: 'place_token', city: tiles.cityId(hex, city), slot: 0, tokener: by } as const;
  if (game.step !== 'destination' || power !== undefined) return inCity;
  const place = hexOf(game, hex);
  const picks =
    charterOf(game, String(by)).destination?.edge === undefined &&
    contentsAt(game.board, place).tile !== null &&
    citiesOf(game, place).length > 1;
  return picks ? { ...inCity, token_type: 'destination' } : { type: 'hex_token', hex, token_type: 'destination' };
}

/** F6.3, FB3.6 */
function writeTrainPurchase(game: Game, { train, name, price, tradeIn }: Action<'buy-train'>): Body {
  const traded = game.corporations.some(({ trains }) => trains.some(({ id }) => id === train));
  return {
    type: 'buy_train',
    train: game.step === 'first-train' ? `${name}-0` : train,
    price,
    ...(!traded && { variant: name }),
    ...(tradeIn !== undefined && { exchange: tradeIn }),
  };
}

function writeRepayment(game: Game, by: Party, amount: number): Body {
  const { cash, debt } = must(game.players[Number(by)]);
  return amount === Math.min(cash, debt)
    ? { type: 'payoff_player_debt' }
    : { type: 'payoff_player_debt_partial', amount };
}

function bodyOf(context: Context, action: Action, run: Run | undefined): Body {
  const { game, certificates, tiles } = context;
  switch (action.type) {
    case 'pass':
    case 'bankrupt':
      return { type: action.type };
    case 'end-game':
      return { type: 'end_game' };
    case 'bid':
      return { type: 'bid', company: action.company, price: action.price };
    case 'buy-company':
      return writeCompanyPurchase(game, action);
    case 'par': {
      const { price, row, column } = must(titleOf(game).market.pars.find((cell) => cell.price === action.price));
      return { type: 'par', corporation: action.corporation, share_price: [price, row, column].join() };
    }
    case 'buy-share': {
      const { corporation, from, power } = action;
      if (power === TAX_HAVEN)
        return { type: 'choose_ability', choice: `${corporation}_${from === 'ipo' ? 'ipo' : 'market'}` };
      return { type: 'buy_shares', ...named(corporation, certificates.first(corporation, from, 1)) };
    }
    case 'sell-shares':
      return writeSale(context, action);
    case 'issue': {
      const { id } = corporationOf(game, String(action.by));
      const block = offered(game, 'issue')[0]?.blocks.find(({ shares }) => shares === action.shares);
      return {
        type: 'sell_shares',
        ...named(id, certificates.first(id, 'ipo', action.shares)),
        share_price: block?.price,
      };
    }
    case 'redeem':
      return {
        type: 'buy_shares',
        ...named(String(action.by), certificates.first(String(action.by), 'pool', action.shares)),
      };
    case 'repay':
      return writeRepayment(game, action.by, action.amount);
    case 'lay-tile': {
      const { hex, tile, rotation, secondPower } = action;
      return {
        type: 'lay_tile',
        hex,
        tile: tiles.freeCopy(tile),
        rotation,
        ...(secondPower && { combo_entities: [secondPower] }),
      };
    }
    case 'place-station':
      return writeStation(context, action, action.power);
    case 'mark-hex':
      return { type: 'assign', target: action.hex, target_type: 'hex' };
    case 'choose':
      return action.power === undefined
        ? { type: 'choose', choice: siteWord(OPTIONS, action.option) }
        : { type: 'choose_ability', choice: siteWord(STATION_MOVES, action.option) };
    case 'attach':
      return {
        type: 'choose',
        choice: action.train === null ? 'None' : String(offered(game, 'attach')[0]?.trains.indexOf(action.train)),
      };
    case 'run':
      return { type: 'run_routes', ...spellRun(action.routes, run) };
    case 'dividend':
      return action.train === undefined
        ? { type: 'dividend', kind: action.kind }
        : { type: 'choose', choice: action.kind };
    case 'buy-train':
      return writeTrainPurchase(game, action);
    case 'convert-train': {
      const { train } = action;
      const offer = offered(game, 'convert-train').find((other) => other.train === train);
      return { type: 'buy_train', train, price: offer?.price ?? 0, variant: offer?.name, exchange: train };
    }
    case 'discard-train':
      return { type: 'discard_train', train: action.train };
    case 'acquire-minor':
      return { type: 'merge', corporation: action.minor };
    case 'pay-for-minor':
      return { type: 'choose', choice: must(PAYMENTS[action.shares]) };
    case 'settle-station':
      return { type: 'choose', choice: action.fate };
  }
}

/** F6, FB3: an action as a record writes it, in the game as it stands before it. A run needs to know what it earned. */
export function writeMove(context: Context, action: Action, run?: Run): SiteMove {
  const { type, ...fields } = bodyOf(context, action, run);
  return { type, ...entityOf(context.game, action), ...fields } as SiteMove;
}

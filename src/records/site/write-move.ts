import { isPlayer, must, titleOf } from '../../engine/index.ts';
import type { Action, ActionType, CoreActionType, CorporationId, PhysicalActionType, Run } from '../../engine/index.ts';
import { offered, type Context } from './reading.ts';
import type { SiteMove } from './schema.ts';
import { spellRun } from './spell-route.ts';

type WithoutEntity<Move> = Move extends SiteMove ? Omit<Move, 'entity' | 'entity_type'> : never;

/** What a move says, beside who makes it. The site wants a few keys that an import has no use for. */
export type Body = WithoutEntity<SiteMove> & Readonly<Record<string, unknown>>;

/** By type of action, how a record spells one, in the game as it stands before it. A run is told what it earned. */
export type Writers<T extends ActionType = ActionType> = {
  readonly [K in T]: (context: Context, action: Action<K>, run?: Run) => Body;
};

/** The ids of an exported game's players are their seats, counted from 1. */
export const playerIdOf = (seat: number): number => seat + 1;

function entityOf({ game, room }: Context, { by, power, type }: Action): Pick<SiteMove, 'entity' | 'entity_type'> {
  const company = power ?? (type === 'end-game' ? undefined : room.awaitedPower?.(game));
  if (company !== undefined) return { entity: company, entity_type: 'company' };
  return isPlayer(by) ? { entity: playerIdOf(by), entity_type: 'player' } : { entity: by, entity_type: 'corporation' };
}

export const named = (corporation: CorporationId, numbers: readonly number[], shares = numbers.length) => ({
  shares: numbers.map((number) => `${corporation}_${number}`),
  percent: shares * 10,
});

/** The president's certificate is named only with all the ordinary ones, and comes last. */
function writeSale({ certificates }: Context, { by, corporation, shares }: Action<'sell-shares'>): Body {
  const ordinary = isPlayer(by) ? certificates.first(corporation, by, shares) : [];
  return { type: 'sell_shares', ...named(corporation, ordinary.length < shares ? [...ordinary, 0] : ordinary, shares) };
}

function writeTrainPurchase({ game }: Context, { train, name, price, tradeIn }: Action<'buy-train'>) {
  const traded = game.corporations.some(({ trains }) => trains.some(({ id }) => id === train));
  return {
    type: 'buy_train',
    train,
    price,
    ...(!traded && { variant: name }),
    ...(tradeIn !== undefined && { exchange: tradeIn }),
  } as const;
}

export const CORE_WRITERS = {
  pass: () => ({ type: 'pass' }),
  bid: (_, { company, price }) => ({ type: 'bid', company, price }),
  'buy-company': (_, { company, price }) => ({ type: 'buy_company', company, price }),
  par({ game }, action) {
    const { price, row, column } = must(titleOf(game).market.pars.find((cell) => cell.price === action.price));
    return { type: 'par', corporation: action.corporation, share_price: [price, row, column].join() };
  },
  'buy-share': ({ certificates }, { corporation, from }) => ({
    type: 'buy_shares',
    ...named(corporation, certificates.first(corporation, from, 1)),
  }),
  'sell-shares': writeSale,
  'lay-tile': ({ tiles }, { hex, tile, rotation }) => ({ type: 'lay_tile', hex, tile: tiles.freeCopy(tile), rotation }),
  'place-station': ({ tiles }, { by, hex, city }) => ({
    type: 'place_token',
    city: tiles.cityId(hex, city),
    slot: 0,
    tokener: by,
  }),
  attach: ({ game }, { train }) => ({
    type: 'choose',
    choice: train === null ? 'None' : String(offered(game, 'attach')[0]?.trains.indexOf(train)),
  }),
  run: ({ room }, { routes }, run) => ({ type: 'run_routes', ...spellRun(room, routes, run) }),
  dividend: (_, { kind }) => ({ type: 'dividend', kind }),
  'buy-train': writeTrainPurchase,
  'discard-train': (_, { train }) => ({ type: 'discard_train', train }),
  bankrupt: () => ({ type: 'bankrupt' }),
  'end-game': () => ({ type: 'end_game' }),
} satisfies Writers<Exclude<CoreActionType, PhysicalActionType>>;

function bodyOf<T extends ActionType>(context: Context, action: Action<T>, run: Run | undefined): Body {
  const core: Partial<Writers> = CORE_WRITERS;
  const write: Writers[T] | undefined = context.room.writers?.[action.type] ?? core[action.type];
  return must(write, 'a spelling of the action')(context, action, run);
}

/** An action as a record writes it. */
export function writeMove(context: Context, action: Action, run?: Run): SiteMove {
  const { type, ...fields } = bodyOf(context, action, run);
  return { type, ...entityOf(context, action), ...fields } as SiteMove;
}

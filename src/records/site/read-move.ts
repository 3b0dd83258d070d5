import { awaitedPlayer, findCompany, refuse, waitingStep } from '../../engine/index.ts';
import { illegal, isProblem, problem, unknownId, type Problem } from '../problem.ts';
import { readRoutes } from './read-route.ts';
import { readPar, readPurchase, readSale } from './read-shares.ts';
import {
  offered,
  outOfPlace,
  type Readers,
  type Context,
  type Mover,
  type Reading,
  type Tolerance,
} from './reading.ts';
import type { CoreMoveType, SiteMove, SiteMoves } from './schema.ts';
import { splitId } from './tile-copies.ts';

function moverOf({ game, room, playerIds }: Context, move: SiteMove): Mover | Problem {
  const entity = String(move.entity);
  if (move.entity_type === 'corporation' || room.entityTypes?.includes(move.entity_type)) return { by: entity };
  if (move.entity_type === 'player') {
    // A game that began on one device may go on calling its players by name after they have been given ids.
    const seat = playerIds.includes(entity) ? playerIds.indexOf(entity) : game.setup.players.indexOf(entity);
    return seat < 0 ? unknownId(entity) : { by: seat };
  }
  if (move.entity_type !== 'company') return problem('bad-field', { field: 'entity_type' });
  const owner = findCompany(game, entity)?.owner;
  if (owner === undefined) return unknownId(entity);
  return room.awaitedPower?.(game) === entity ? { by: waitingStep(game).actor(game) } : { by: owner, power: entity };
}

/** A new card is named by its first side unless the record names another. */
export function readTrainPurchase({ game }: Context, { by }: Mover, move: SiteMove<'buy_train'>): Reading {
  const { train, price, variant, exchange } = move;
  const isIt = ({ id }: { id: string }) => id === train;
  const held = (game.corporations.find(({ trains }) => trains.some(isIt))?.trains ?? game.discarded).find(isIt);
  const action = { type: 'buy-train', by, train, name: variant ?? held?.name ?? splitId(train)[0], price } as const;
  return { action: typeof exchange === 'string' ? { ...action, tradeIn: exchange } : action };
}

export function readLay({ tiles }: Context, { by }: Mover, move: SiteMove<'lay_tile'>) {
  const copy = tiles.read(move.tile);
  if (isProblem(copy)) return copy;
  const action = { type: 'lay-tile', by, hex: move.hex, tile: copy.tile, rotation: move.rotation } as const;
  return { action, copy: move.tile };
}

export function readStation({ tiles }: Context, { by }: Mover, move: SiteMove<'place_token'>): Reading {
  const city = tiles.city(move.city);
  return isProblem(city) ? city : { action: { type: 'place-station', by, hex: city.hex, city: city.city } };
}

/** The answer is an index into the trains that can take the first car not yet answered for. */
export function readAttachment({ game }: Context, { by }: Mover, move: SiteMove<'choose'>): Reading {
  const { choice } = move;
  const [offer] = offered(game, 'attach');
  const train = choice === 'None' ? null : offer?.trains[/^\d+$/.test(choice) ? Number(choice) : -1];
  return offer && train !== undefined ? { action: { type: 'attach', by, car: offer.car, train } } : outOfPlace(move);
}

const CORE_READERS: Partial<Readers> = {
  pass: ({ game }, { by }) => ({ action: { type: 'pass', by, step: game.step } }),
  bid: (_, { by }, { company, price }) => ({ action: { type: 'bid', by, company, price } }),
  par: readPar,
  buy_shares: readPurchase,
  sell_shares: readSale,
  buy_company: (_, { by }, { company, price }) => ({ action: { type: 'buy-company', by, company, price } }),
  lay_tile: readLay,
  place_token: readStation,
  choose: readAttachment,
  run_routes({ game }, { by }, move, tolerance) {
    // At any other step the engine refuses the run, whatever its routes.
    const routes = game.step === 'run' ? readRoutes(game, move.routes, tolerance) : [];
    return isProblem(routes) ? routes : { action: { type: 'run', by, routes } };
  },
  dividend: (_, { by }, { kind }) => ({ action: { type: 'dividend', by, kind } }),
  buy_train: readTrainPurchase,
  discard_train: (_, { by }, { train }) => ({ action: { type: 'discard-train', by, train } }),
  bankrupt: (_, { by }) => ({ action: { type: 'bankrupt', by } }),
} satisfies Readers<Exclude<CoreMoveType, 'end_game'>>;

function meaningOf<T extends keyof SiteMoves>(
  context: Context,
  mover: Mover,
  move: SiteMove<T> & { type: T },
  tolerance: Tolerance | undefined,
): Reading {
  const type: T = move.type;
  const read: Readers[T] | undefined = context.room.readers?.[type] ?? CORE_READERS[type];
  return read ? read(context, mover, move, tolerance) : outOfPlace(move);
}

/** What a record's move means here. The engine has yet to check it. */
export function readMove(context: Context, move: SiteMove, tolerance?: Tolerance): Reading {
  const { game } = context;
  if (game.ending) return illegal(refuse('game-over', 'F3.7'));
  if (move.type === 'end_game') return { action: { type: 'end-game', by: awaitedPlayer(game) } };
  const mover = moverOf(context, move);
  if (isProblem(mover)) return mover;
  const reading = meaningOf(context, mover, move, tolerance);
  if (mover.power === undefined || isProblem(reading)) return reading;
  return { ...reading, action: { power: mover.power, ...reading.action } };
}

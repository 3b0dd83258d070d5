import { bidsOn, findCompany, isPlayer, type Game, type Party } from '../../engine/index.ts';
import { awaitedPlayer } from '../../engine/moves/play.ts';
import { refuse } from '../../engine/moves/refusals.ts';
import { illegal, isProblem, problem, unknownId, type Problem } from '../problem.ts';
import { readAbility, readChoice } from './read-choice.ts';
import { readRoutes } from './read-route.ts';
import { readCompanyPurchase, readPar, readPurchase, readSale } from './read-shares.ts';
import { offered, type Context, type Mover, type Reading, type Tolerance } from './reading.ts';
import type { SiteMove } from './schema.ts';
import { splitId } from './tile-copies.ts';

const outOfPlace = ({ type }: SiteMove): Problem => problem('unknown-action', { type });

function moverOf({ game, playerIds }: Context, move: SiteMove): Mover | Problem {
  const entity = String(move.entity);
  if (move.entity_type === 'corporation' || move.entity_type === 'minor') return { by: entity };
  if (move.entity_type === 'player') {
    // A game that began on one device may go on calling its players by name after they have been given ids.
    const seat = playerIds.includes(entity) ? playerIds.indexOf(entity) : game.setup.players.indexOf(entity);
    return seat < 0 ? unknownId(entity) : { by: seat };
  }
  const owner = findCompany(game, entity)?.owner;
  if (owner === undefined) return unknownId(entity);
  // The free station that follows a private's tile is a step of its owner's turn.
  const awaited =
    game.step === 'power-station' &&
    game.pending.some((pending) => pending.kind === 'power' && pending.company === entity);
  return awaited ? { by: owner } : { by: owner, power: entity };
}

/** FB3.6: a new card is named by its first side unless the record names another. */
function readTrainPurchase(game: Game, by: Party, move: SiteMove<'buy_train'>): Reading {
  const { price, variant, exchange } = move;
  if (exchange === move.train) {
    const offer = offered(game, 'convert-train').find(({ train }) => train === exchange);
    if (offer && variant !== offer.name) return problem('bad-field', { field: 'variant' });
    if (offer && price !== offer.price) return problem('stated-price', { stated: price });
    return { action: { type: 'convert-train', by, train: exchange } };
  }
  // A minor's first train is always written as card 0.
  const first = game.step === 'first-train' && splitId(move.train)[1] === 0 ? offered(game, 'buy-train')[0] : undefined;
  const train = first?.name === splitId(move.train)[0] ? first.train : move.train;
  const isIt = ({ id }: { id: string }) => id === train;
  const held = (game.corporations.find(({ trains }) => trains.some(isIt))?.trains ?? game.discarded).find(isIt);
  const action = {
    type: 'buy-train',
    by,
    train,
    name: variant ?? held?.name ?? splitId(train)[0],
    price,
  } as const;
  return { action: typeof exchange === 'string' ? { ...action, tradeIn: exchange } : action };
}

function readLay({ tiles }: Context, mover: Mover, move: SiteMove<'lay_tile'>): Reading {
  const copy = tiles.read(move.tile);
  if (isProblem(copy)) return copy;
  const action = { type: 'lay-tile', by: mover.by, hex: move.hex, tile: copy.tile, rotation: move.rotation } as const;
  const [other, third] = move.combo_entities ?? [];
  if (other === undefined) return { action, copy: move.tile };
  if (third !== undefined || mover.power === undefined) return illegal(refuse('powers-do-not-combine', 'BP12.3'));
  // FB3.5: either private may be the entity, and Binario names them in the order of their numbers.
  const [power, secondPower] = [mover.power, other].sort();
  return { action: { ...action, power, secondPower }, copy: move.tile };
}

function readStation({ game, tiles }: Context, mover: Mover, move: SiteMove<'place_token'>): Reading {
  const city = tiles.city(move.city);
  if (isProblem(city)) return city;
  const atDestination = game.step === 'destination' && mover.power === undefined;
  if (atDestination !== (move.token_type === 'destination')) return outOfPlace(move);
  return { action: { type: 'place-station', by: mover.by, hex: city.hex, city: city.city } };
}

/** FB5.2: the record names the hex, and the city follows from the rules. */
function readDestination(game: Game, by: Party, move: SiteMove<'hex_token'>): Reading {
  const [city, other] = offered(game, 'place-station')[0]?.cities ?? [];
  if (game.step !== 'destination' || other) return outOfPlace(move);
  return { action: { type: 'place-station', by, hex: move.hex, city: city?.city ?? 0 } };
}

/** FB3.1: the site cuts a repayment down to what the player has and owes. */
function readRepayment(game: Game, by: Party, asked: number): Reading {
  const player = isPlayer(by) ? game.players[by] : undefined;
  return { action: { type: 'repay', by, amount: Math.min(asked, player?.cash ?? 0, player?.debt ?? 0) } };
}

function meaningOf(
  context: Context,
  mover: Mover,
  move: Exclude<SiteMove, SiteMove<'end_game'>>,
  tolerance: Tolerance | undefined,
): Reading {
  const { game } = context;
  const { by } = mover;
  switch (move.type) {
    case 'pass':
      return { action: { type: 'pass', by, step: game.step } };
    case 'bid': {
      const { company, price } = move;
      const outright = game.round.kind === 'auction' && company === game.lots[0] && bidsOn(game, company).length === 0;
      return { action: { type: outright ? 'buy-company' : 'bid', by, company, price } };
    }
    case 'par':
      return readPar(game, by, move);
    case 'buy_shares':
      return readPurchase(context, by, move);
    case 'sell_shares':
      return readSale(context, by, move);
    case 'buy_company':
      return game.round.kind === 'auction' ? outOfPlace(move) : readCompanyPurchase(context, by, move);
    case 'acquire_company':
      return { action: { type: 'buy-company', by, company: move.company, price: 0 } };
    case 'payoff_player_debt':
      return readRepayment(game, by, Infinity);
    case 'payoff_player_debt_partial':
      return readRepayment(game, by, move.amount);
    case 'lay_tile':
      return readLay(context, mover, move);
    case 'place_token':
      return readStation(context, mover, move);
    case 'hex_token':
      return readDestination(game, by, move);
    case 'assign':
      return { action: { type: 'mark-hex', by, hex: move.target } };
    case 'choose':
      return readChoice(game, by, move.choice);
    case 'choose_ability':
      return readAbility(mover, move.choice);
    case 'run_routes': {
      // At any other step the engine refuses the run, whatever its routes.
      const routes = game.step === 'run' ? readRoutes(game, move.routes, tolerance) : [];
      return isProblem(routes) ? routes : { action: { type: 'run', by, routes } };
    }
    case 'dividend':
      return { action: { type: 'dividend', by, kind: move.kind } };
    case 'buy_train':
      return readTrainPurchase(game, by, move);
    case 'discard_train':
      return { action: { type: 'discard-train', by, train: move.train } };
    case 'merge':
      return { action: { type: 'acquire-minor', by, minor: move.corporation } };
    case 'bankrupt':
      return { action: { type: 'bankrupt', by } };
  }
}

/** F6, FB3: what a record's move means here. The engine has yet to check it. */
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

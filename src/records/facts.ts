import {
  charterOf,
  contentsAt,
  isPlayer,
  mapOf,
  must,
  nextTrain,
  phaseOf,
  waitingStep,
  worth,
} from '../engine/index.ts';
import type { Corporation, Game, Party, Train } from '../engine/index.ts';
import { recordRoomOf } from './room.ts';

/** A position as a flat map, in the terms of a trace. What is zero, false or empty has no key. */
export type Facts = Record<string, string | number | boolean | readonly string[]>;

export type Put = (key: string, value: Facts[string] | null | undefined) => void;

function roundName({ round, stockRound }: Game): string {
  if (round.kind === 'stock') return `stock ${String(stockRound)}`;
  return round.kind === 'operating' ? `operating ${String(stockRound)}.${String(round.number)}` : round.kind;
}

function putBoard(game: Game, put: Put): void {
  const stations = new Map<string, string[]>();
  for (const hex of mapOf(game).hexes) {
    const contents = contentsAt(game.board, hex);
    if (contents.tile !== null) put(`hex.${hex.id}`, `${contents.tile}:${String(contents.rotation)}`);
    for (const { corporation } of contents.stations)
      stations.set(corporation, [...(stations.get(corporation) ?? []), hex.id]);
  }
  for (const [corporation, hexes] of stations) put(`corporation.${corporation}.stations`, hexes.sort());
}

function putCorporation(game: Game, corporation: Corporation, ids: readonly string[], put: Put): void {
  const { id, cell, president } = corporation;
  const percent = 100 / charterOf(game, id).shares;
  corporation.shares.forEach((shares, player) => {
    if (shares > 0) put(`player.${must(ids[player])}.shares.${id}`, shares * percent);
  });
  if (!cell) return;
  put(`corporation.${id}.cash`, corporation.cash);
  put(`corporation.${id}.price`, cell.price);
  put(`corporation.${id}.cell`, `${String(cell.row)},${String(cell.column)}`);
  put(`corporation.${id}.president`, president === null ? null : ids[president]);
  put(`corporation.${id}.floated`, corporation.floated);
  put(`corporation.${id}.pool`, corporation.pool * percent);
  const nameOf = (train: Train) => recordRoomOf(game).trainName?.(game, corporation, train) ?? train.name;
  put(`corporation.${id}.trains`, corporation.trains.map(nameOf).sort());
}

function putRound(game: Game, ids: readonly string[], nameParty: (party: Party) => string, put: Put): void {
  const power = recordRoomOf(game).awaitedPower?.(game);
  put('round', roundName(game));
  put('actor', power ? `company:${power}` : nameParty(waitingStep(game).actor(game)));
  put(
    'order',
    game.order.map((player) => must(ids[player])),
  );
  for (const { company, player, price } of game.bids) put(`bid.${company}.${must(ids[player])}`, price);
}

/** `ids` gives, by seat, what a file calls each player, where that is not the seat's number. */
export function factsOf(game: Game, ids: readonly string[] = game.players.map(({ id }) => String(id))): Facts {
  const facts: Facts = {};
  const put: Put = (key, value) => {
    if (value && !(Array.isArray(value) && value.length === 0)) facts[key] = value;
  };
  const nameParty = (party: Party) => (isPlayer(party) ? `player:${must(ids[party])}` : `corporation:${party}`);

  put('phase', phaseOf(game).name);
  put('bank', game.bank);
  if (game.ending) put('over', true);
  else putRound(game, ids, nameParty, put);
  for (const { id, cash } of game.players) {
    const key = `player.${must(ids[id])}`;
    put(`${key}.cash`, cash);
    if (game.ending) put(`${key}.score`, worth(game, id));
  }
  for (const { id, owner } of game.companies) put(`company.${id}.owner`, nameParty(owner));
  for (const corporation of game.corporations) putCorporation(game, corporation, ids, put);
  putBoard(game, put);
  put('depot.next', nextTrain(game)?.name);
  put('depot.discarded', game.discarded.map(({ name }) => name).sort());
  recordRoomOf(game).putFacts?.(game, ids, put);
  return facts;
}

/** What changed between two positions: one line of a trace. */
export function diffFacts(before: Facts, after: Facts): { set: Facts; unset?: string[] } {
  const set = Object.fromEntries(
    Object.entries(after).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key])),
  );
  const unset = Object.keys(before).filter((key) => !(key in after));
  return unset.length > 0 ? { set, unset } : { set };
}

import { randomInt } from 'node:crypto';
import { checkSetup, must, newGame } from '../../engine/index.ts';
import { Match, newState } from '../../play/index.ts';
import { newSave, type Entry } from '../../records/index.ts';
import { RequestError } from '../errors.ts';
import { requireRatable } from '../results/starters.ts';
import type { Draft } from './draft.ts';
import { hasSat, isEmpty, type GameRecord } from './record.ts';

/** Reads the log that an uploaded game brought. */
export type BroughtLog = (record: GameRecord) => Promise<readonly Entry[]>;

function shuffled<T>(items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomInt(left.length), 1));
}

/** Begins the game, without the empty seats of a new one, and without those who have left their seats. */
export async function begin(draft: Draft, brought: BroughtLog): Promise<void> {
  const { record } = draft;
  const { title, revision, followSite, options, seed, settings } = record;
  const taken = record.seats.filter((seat) => !isEmpty(seat));
  if (record.header && taken.length < record.seats.length) throw new RequestError('seats-empty');
  const log = await brought(record);
  const seatsBefore = record.seats;
  if (!record.header) {
    record.seats = settings.shuffle ? shuffled(taken) : taken;
    const request = { title, revision, followSite, options, seed, players: record.seats.map(({ name }) => must(name)) };
    if (checkSetup(request)) throw new RequestError('seats-empty');
    const { log: _log, ...header } = newSave(newGame(request).setup);
    record.header = header;
  }
  record.members = record.members.filter(({ id }) => id === record.host || taken.some((seat) => hasSat(seat, id)));
  record.seatLog = record.seatLog.flatMap((change) => {
    const seat = record.seats.findIndex((each) => each === seatsBefore[change.seat]);
    return seat < 0 ? [] : { ...change, seat };
  });
  record.votes = [];
  const state = newState(taken.length, {
    bots: record.seats.map(({ bot }) => bot),
    help: settings.help,
  });
  draft.opened = new Match({ ...record.header, log }, { state });
}

export async function beginIfFull(draft: Draft, brought: BroughtLog): Promise<void> {
  const { status, settings, seats } = draft.record;
  // Every change to an open table's seats or settings ends here.
  if (status === 'open') requireRatable(draft.record);
  if (status === 'open' && settings.startWhenFull && !seats.some(isEmpty)) await begin(draft, brought);
}

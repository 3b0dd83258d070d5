import { randomInt } from 'node:crypto';
import type { TableLevel } from '../../bots/level.ts';
import { checkSetup, must, newGame } from '../../engine/index.ts';
import { Match, newState } from '../../play/index.ts';
import { withSeat } from '../../play/match/state.ts';
import { lookOf } from '../../protocol/fields.ts';
import type { BodyOf, Person } from '../../protocol/index.ts';
import { newSave, type Entry } from '../../records/index.ts';
import { RequestError } from '../errors.ts';
import { isInvited, requireHost, requireUnfinished } from './access.ts';
import type { Draft } from './draft.ts';
import { isEmpty, memberOf, seatsOf, type GameRecord, type SeatRecord } from './record.ts';
import type { Actor } from './tables.ts';

/** Reads the log that an uploaded game brought. */
export type BroughtLog = (record: GameRecord) => Promise<readonly Entry[]>;

/** Railway pioneers, whose names need no translation. */
const BOT_NAMES = ['Brunel', 'Stephenson', 'Fleming', 'Trevithick', 'Cooper', 'Judah', 'Sommeiller', 'Bayard'];

const hasName = ({ seats }: GameRecord, name: string): boolean =>
  seats.some((seat) => seat.name !== null && lookOf(seat.name) === lookOf(name));

/** The name itself if it is free, and otherwise with a number. */
export function freeName(record: GameRecord, name: string): string {
  let free = name;
  for (let number = 2; hasName(record, free); number++) free = `${name} ${number}`;
  return free;
}

function seatAt(record: GameRecord, number: number): SeatRecord {
  const seat = record.seats[number];
  if (!seat) throw new RequestError('no-such-seat');
  return seat;
}

/** A seat keeps the name that it has in a game that has begun, here or elsewhere. */
function christen(record: GameRecord, seat: SeatRecord, chosen: string | undefined, usual: string): void {
  if (record.header) return;
  if (chosen !== undefined && hasName(record, chosen)) throw new RequestError('name-taken', { name: chosen });
  seat.name = chosen ?? freeName(record, usual);
}

export function seatPerson(draft: Draft, number: number, person: Person, name?: string): void {
  const seat = seatAt(draft.record, number);
  christen(draft.record, seat, name, person.name);
  // The wait for the newcomer begins now, whatever it was for the one before.
  Object.assign(seat, { holder: person.id, reservedFor: null, absent: false, awaitedSince: null });
  draft.admit(person);
  draft.record.host ??= person.id;
}

export async function seatBot(draft: Draft, number: number, level: TableLevel, name?: string): Promise<void> {
  const { record } = draft;
  const seat = seatAt(record, number);
  christen(record, seat, name, BOT_NAMES.find((each) => !hasName(record, each)) ?? 'Bot');
  Object.assign(seat, { bot: level, absent: false });
  if (record.play) (await draft.match()).perform({ type: 'seat', player: number, bot: level }, { held: [number] });
}

/** Empties a seat. Its holder's orders, offers, and leave to move for others go with them, and so does the table. */
async function vacate(draft: Draft, number: number): Promise<void> {
  const { record } = draft;
  const seat = seatAt(record, number);
  const { holder } = seat;
  Object.assign(seat, { holder: null, reservedFor: null, bot: null, absent: record.status === 'running' });
  if (!record.header) seat.name = null;
  if (record.status !== 'running') return;

  const match = await draft.match();
  const seats = match.state.seats.map((each) => ({ ...each, proxies: each.proxies.filter((to) => to !== number) }));
  match.append([], withSeat({ ...match.state, seats }, number, must(newState(1).seats[0])));
  for (const { id } of match.state.proposals.filter(({ by }) => by === number)) {
    match.perform({ type: 'withdraw', proposal: id }, { held: [number] });
  }
  if (holder !== null && holder === record.host && seatsOf(record, holder).length === 0) passTheTable(record);
}

export function passTheTable(record: GameRecord): void {
  const others = record.seats.filter(({ holder }) => holder !== null && holder !== record.host);
  record.host = (others.find(({ absent }) => !absent) ?? others[0])?.holder ?? null;
}

export async function takeSeat(draft: Draft, actor: Actor, { seat: wanted, name }: BodyOf<'takeSeat'>) {
  const { record } = draft;
  requireUnfinished(record);
  const isFree = (seat: SeatRecord) => isEmpty(seat) && (seat.reservedFor ?? actor.id) === actor.id;
  const kept = record.seats.findIndex(({ reservedFor }) => reservedFor === actor.id);
  const number = wanted ?? (kept < 0 ? record.seats.findIndex(isFree) : kept);
  if (number < 0) throw new RequestError('table-full');
  if (!isFree(seatAt(record, number))) throw new RequestError('seat-taken');
  // Anybody may join a public game before it begins, but not walk into one that is under way.
  if (record.status === 'running' && !isInvited(record, { person: actor.id, invitation: actor.invitation })) {
    throw new RequestError('invitation-needed');
  }
  seatPerson(draft, number, actor, name);
  if (record.play) await draft.match();
}

/** A player who has handed their seat to a bot leaves it to that bot. */
export async function leaveSeat(draft: Draft, person: string, number: number): Promise<void> {
  const { holder, reservedFor, bot } = seatAt(draft.record, number);
  if (holder !== person && reservedFor !== person) throw new RequestError('not-your-seat');
  requireUnfinished(draft.record);
  await vacate(draft, number);
  if (bot) await seatBot(draft, number, bot);
}

export async function handSeat(draft: Draft, person: string, number: number, to: BodyOf<'handSeat'>): Promise<void> {
  const { record } = draft;
  requireHost(record, person, draft.now);
  requireUnfinished(record);
  const { holder, absent } = seatAt(record, number);
  if (record.status === 'running' && holder !== null && holder !== person && !absent)
    throw new RequestError('seat-in-use');
  const heir = to.to === 'person' ? memberOf(record, to.person) : undefined;
  if (to.to === 'person' && !heir) throw new RequestError('no-such-person');
  await vacate(draft, number);
  if (heir) seatPerson(draft, number, heir);
  if (to.to === 'bot') await seatBot(draft, number, to.level);
}

function shuffled<T>(items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(randomInt(left.length), 1));
}

/** Begins the game, without the empty seats of a new one. */
export async function begin(draft: Draft, brought: BroughtLog): Promise<void> {
  const { record } = draft;
  const { title, options, seed, settings } = record;
  const taken = record.seats.filter((seat) => !isEmpty(seat));
  if (record.header && taken.length < record.seats.length) throw new RequestError('seats-empty');
  const log = await brought(record);
  if (!record.header) {
    record.seats = settings.shuffle ? shuffled(taken) : taken;
    const request = { title, options, seed, players: record.seats.map(({ name }) => must(name)) };
    if (checkSetup(request)) throw new RequestError('seats-empty');
    const { log: _log, ...header } = newSave(newGame(request).setup);
    record.header = header;
  }
  const state = newState(taken.length, {
    bots: record.seats.map(({ bot }) => bot),
    help: settings.help,
  });
  draft.opened = new Match({ ...record.header, log }, { state });
}

export async function beginIfFull(draft: Draft, brought: BroughtLog): Promise<void> {
  const { status, settings, seats } = draft.record;
  if (status === 'open' && settings.startWhenFull && !seats.some(isEmpty)) await begin(draft, brought);
}

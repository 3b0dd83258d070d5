import type { TableLevel } from '../../bots/level.ts';
import { isPhysical, must } from '../../engine/index.ts';
import { endsPlay, newState, withSeat } from '../../play/index.ts';
import type { BodyOf, Person, SeatChange } from '../../protocol/index.ts';
import { isAmong } from '../../protocol/names.ts';
import { RequestError } from '../errors.ts';
import { replaceStarter } from '../results/starters.ts';
import { newInvitation } from '../secrets.ts';
import { isInvited, requireActingHost, requireMember, requireUnfinished } from './access.ts';
import type { Draft } from './draft.ts';
import { hasSat, isEmpty, memberOf, seatsOf, takesPart, type GameRecord, type SeatRecord } from './record.ts';
import { addSitter, christen, namesOf } from './seat-names.ts';
import type { Actor } from './tables.ts';

/** Railway pioneers, whose names need no translation. */
const BOT_NAMES = ['Brunel', 'Stephenson', 'Fleming', 'Trevithick', 'Cooper', 'Judah', 'Sommeiller', 'Bayard'];
const LONGEST_SEAT_LOG = 100;

export function seatAt(record: GameRecord, number: number): SeatRecord {
  const seat = record.seats[number];
  if (!seat) throw new RequestError('no-such-seat');
  return seat;
}

/** Logs what the holder of a seat has just done or undergone. Coming and going before the start is no news. */
export function logChange({ record, now }: Draft, kind: SeatChange['kind'], seat: number): void {
  const { holder, name } = seatAt(record, seat);
  if (holder === null || (record.status === 'open' && kind !== 'claimed')) return;
  const change = { kind, seat, person: { id: holder, name: must(name) }, at: now.time, entry: record.entry };
  record.seatLog = [...record.seatLog, change].slice(-LONGEST_SEAT_LOG);
}

export function seatPerson(
  draft: Draft,
  number: number,
  person: Person,
  name?: string,
  kind: SeatChange['kind'] = 'took',
): void {
  const { record } = draft;
  const seat = seatAt(record, number);
  addSitter(record, seat, person, name);
  // The wait for the newcomer begins now, whatever it was for the one before.
  Object.assign(seat, { holder: person.id, reservedFor: null, absent: false, awaitedSince: null });
  draft.admit(person);
  record.host ??= person.id;
  logChange(draft, kind, number);
}

export async function seatBot(draft: Draft, number: number, level: TableLevel, name?: string): Promise<void> {
  const { record } = draft;
  if (isPhysical({ setup: record })) throw new RequestError('refused', {}, { denial: { objection: 'needs-map' } });
  const seat = seatAt(record, number);
  if (!record.header) christen(record, seat, name, BOT_NAMES.find((each) => !isAmong(each, namesOf(record))) ?? 'Bot');
  Object.assign(seat, { bot: level, absent: false });
  if (record.play) (await draft.match()).perform({ type: 'seat', player: number, bot: level }, { held: [number] });
}

/** Empties a seat. Its holder's orders, offers and leave to move for others go with them, and votes on it lapse. */
async function vacate(draft: Draft, number: number, kind: SeatChange['kind']): Promise<void> {
  const { record } = draft;
  const seat = seatAt(record, number);
  logChange(draft, kind, number);
  Object.assign(seat, {
    holder: null,
    reservedFor: null,
    bot: null,
    timedOut: false,
    absent: record.status === 'running',
  });
  record.votes = record.votes.filter((vote) => vote.seat !== number && vote.seat !== null);
  if (record.status !== 'running') return;

  const match = await draft.match();
  const seats = match.state.seats.map((each) => ({ ...each, proxies: each.proxies.filter((to) => to !== number) }));
  match.append([], withSeat({ ...match.state, seats }, number, must(newState(1).seats[0])));
  for (const { id, by } of match.state.proposals.filter((each) => each.by === number || endsPlay(each))) {
    match.perform({ type: 'withdraw', proposal: id }, { held: [by] });
  }
}

/** Frees a seat for whoever comes next. Before the start, it keeps no trace of who sat there. */
async function free(draft: Draft, number: number, kind: SeatChange['kind']): Promise<void> {
  const { record } = draft;
  const seat = seatAt(record, number);
  const { holder } = seat;
  await vacate(draft, number, kind);
  if (!record.header) seat.name = null;
  if (record.status === 'open') seat.sitters = [];
  else if (holder === record.host && seatsOf(record, holder).length === 0) record.host = nextHost(record) ?? holder;
}

/** The player to whom the table would pass. */
export function nextHost(record: GameRecord): string | undefined {
  const others = record.seats.filter(({ holder }) => holder !== null && holder !== record.host);
  return (others.find(({ absent }) => !absent) ?? others[0])?.holder ?? undefined;
}

/** Puts one person in another's place, with all their seats and their table, and with the way back left open. */
export async function displace(draft: Draft, holder: string, claimant: Person): Promise<void> {
  const { record } = draft;
  for (const [index, number] of seatsOf(record, holder).entries()) {
    const seat = seatAt(record, number);
    await vacate(draft, number, 'replaced');
    seat.sitters = seat.sitters.map((sitter) => (sitter.person === holder ? { ...sitter, displaced: true } : sitter));
    replaceStarter(seat, holder, claimant.id);
    // Further seats are those of others who play on the same device.
    seatPerson(draft, number, claimant, index > 0 ? must(seat.name) : undefined, 'claimed');
  }
  if (record.host === holder) record.host = claimant.id;
}

const wasDisplaced = ({ sitters }: SeatRecord, person: string | undefined): boolean =>
  sitters.some((sitter) => sitter.person === person && sitter.displaced);

/** A seat that one has had can be taken back from a bot, and from anybody if the table gave it to a claimant. */
export const mayReturn = (record: GameRecord, seat: SeatRecord, person: string | undefined): boolean =>
  record.status !== 'finished' &&
  memberOf(record, person) !== undefined &&
  !seat.sitters.some((sitter) => sitter.person === person && sitter.resigned) &&
  (seat.holder === null ? hasSat(seat, person) : wasDisplaced(seat, person));

async function takeBack(draft: Draft, number: number, person: Person): Promise<void> {
  const { record } = draft;
  const seat = seatAt(record, number);
  const { holder } = seat;
  await vacate(draft, number, 'replaced');
  replaceStarter(seat, holder, person.id);
  // Whoever came by a later claim has no better right.
  const own = seat.sitters.findIndex((sitter) => sitter.person === person.id);
  seat.sitters = seat.sitters.map((sitter, index) => (index > own ? { ...sitter, displaced: false } : sitter));
  seatPerson(draft, number, person);
  if (holder === record.host && seatsOf(record, holder).length === 0) record.host = person.id;
}

export async function takeSeat(draft: Draft, actor: Actor, { seat: wanted, name }: BodyOf<'takeSeat'>) {
  const { record } = draft;
  requireUnfinished(record);
  const isFree = (seat: SeatRecord) => isEmpty(seat) && (seat.reservedFor ?? actor.id) === actor.id;
  const isOwn = (seat: SeatRecord) => seat.reservedFor === actor.id || mayReturn(record, seat, actor.id);
  const own = record.seats.findIndex(isOwn);
  const number = wanted ?? (own < 0 ? record.seats.findIndex(isFree) : own);
  if (number < 0) throw new RequestError('table-full');
  const seat = seatAt(record, number);
  if (mayReturn(record, seat, actor.id)) return takeBack(draft, number, actor);
  if (!isFree(seat)) throw new RequestError('seat-taken');
  // Anybody may join a public game before it begins, but not walk into one that is under way.
  if (!isInvited(record, { person: actor.id, invitation: actor.invitation })) {
    if (record.removed.includes(actor.id)) throw new RequestError('removed');
    if (record.status === 'running') throw new RequestError('invitation-needed');
  }
  seatPerson(draft, number, actor, name);
  if (record.play) await draft.match();
}

/** A player who has handed their seat to a bot leaves it to that bot. */
export async function leaveSeat(draft: Draft, person: string, number: number): Promise<void> {
  const { record } = draft;
  const { holder, reservedFor, bot } = seatAt(record, number);
  if (holder !== person && reservedFor !== person) throw new RequestError('not-your-seat');
  requireUnfinished(record);
  await free(draft, number, 'left');
  if (bot) await seatBot(draft, number, bot);
  if (reservedFor === person && !takesPart(record, person)) draft.dismiss(person);
}

/** Parts a player from the seat that he has resigned. The host can hand it to a substitute. */
export async function resignSeat(draft: Draft, number: number): Promise<void> {
  const seat = seatAt(draft.record, number);
  const bot = (await draft.match()).state.seats[number]?.bot;
  seat.sitters = seat.sitters.map((sitter) => (sitter.person === seat.holder ? { ...sitter, resigned: true } : sitter));
  await free(draft, number, 'resigned');
  if (bot && bot !== 'random') await seatBot(draft, number, bot);
}

export async function handSeat(draft: Draft, person: string, number: number, to: BodyOf<'handSeat'>): Promise<void> {
  const { record } = draft;
  requireActingHost(record, person, draft.now);
  requireUnfinished(record);
  const { holder, reservedFor, absent } = seatAt(record, number);
  const loser = holder ?? reservedFor;
  const isAnothers = loser !== null && loser !== person;
  if (isAnothers && record.status === 'running' && !absent) throw new RequestError('seat-in-use');
  if (isAnothers && record.status === 'open' && ![person, loser].includes(record.host ?? '')) {
    throw new RequestError('host-only');
  }
  const heir = to.to === 'person' ? memberOf(record, to.person) : undefined;
  if (to.to === 'person' && !heir) throw new RequestError('no-such-person');
  await free(draft, number, isAnothers ? 'replaced' : 'left');
  if (heir) seatPerson(draft, number, heir);
  if (to.to === 'bot') await seatBot(draft, number, to.level);
  if (isAnothers && record.status === 'open' && !takesPart(record, loser)) {
    draft.dismiss(loser);
    record.removed = [...record.removed, loser];
    // Without their cookie they would be a stranger with a good link.
    record.invitation = newInvitation();
  }
}

/** A host without a seat leaves the table to another member. */
export function forgetGame(draft: Draft, person: string): void {
  const { record } = draft;
  requireMember(record, person);
  if (record.host === person)
    record.host = nextHost(record) ?? record.members.find(({ id }) => id !== person)?.id ?? person;
  if (takesPart(record, person)) throw new RequestError('already-seated');
  draft.dismiss(person);
}

import { must } from '../../engine/index.ts';
import type { BodyOf, Person } from '../../protocol/index.ts';
import { RequestError } from '../errors.ts';
import { newId } from '../secrets.ts';
import { isInvited, requireUnfinished } from './access.ts';
import type { Draft } from './draft.ts';
import { askedBy, holdersOf, seatsOf, type GameRecord, type VoteRecord } from './record.ts';
import { displace, seatAt } from './seating.ts';
import type { Actor } from './tables.ts';

/** It takes the place of any other about the same thing, and of its maker's earlier one. */
function open({ record }: Draft, { id, name }: Person, seat: number | null): VoteRecord {
  const vote = { id: newId(), by: { id, name }, seat, agreed: [], declinedBy: null };
  record.votes = [...record.votes.filter((other) => other.seat !== seat && other.by.id !== id), vote];
  return vote;
}

function goPublicIfAgreed({ record }: Draft, vote: VoteRecord): void {
  if (askedBy(record, vote).length > 0) return;
  record.votes = record.votes.filter((other) => other !== vote);
  record.settings = { ...record.settings, visibility: 'public' };
  record.privateLines = record.line;
}

export function askToGoPublic(draft: Draft, host: Person): void {
  const { settings, votes } = draft.record;
  const isAsked = votes.some(({ seat, declinedBy }) => seat === null && !declinedBy);
  if (settings.visibility !== 'public' && !isAsked) goPublicIfAgreed(draft, open(draft, host, null));
}

export function claimSeat(draft: Draft, actor: Actor, number: number): void {
  const { record, now } = draft;
  requireUnfinished(record);
  const { holder } = seatAt(record, number);
  if (!isInvited(record, { person: actor.id, invitation: actor.invitation }))
    throw new RequestError('invitation-needed');
  if (seatsOf(record, actor.id).length > 0) throw new RequestError('already-seated');
  if (holder === null) throw new RequestError('no-such-person');
  if (now.online.includes(holder)) throw new RequestError('holder-present');
  if (askedBy(record, open(draft, actor, number)).length === 0) throw new RequestError('nobody-to-ask');
}

export async function castVote(draft: Draft, person: string, id: string, { agree }: BodyOf<'vote'>): Promise<void> {
  const { record } = draft;
  const vote = record.votes.find((each) => each.id === id);
  if (!vote) throw new RequestError('no-vote');
  const isMaker = vote.by.id === person;
  if (isMaker && !agree) {
    record.votes = record.votes.filter((each) => each !== vote);
    return;
  }
  if (isMaker || !holdersOf(record).includes(person)) throw new RequestError('not-a-player');
  if (vote.declinedBy && agree) throw new RequestError('no-vote');
  const answered = agree
    ? { ...vote, agreed: [...new Set([...vote.agreed, person])] }
    : { ...vote, declinedBy: vote.declinedBy ?? person };
  record.votes = record.votes.map((each) => (each === vote ? answered : each));
  if (!agree) return;
  if (vote.seat === null) goPublicIfAgreed(draft, answered);
  else await reseatIfAgreed(draft, answered, vote.seat);
}

async function reseatIfAgreed(draft: Draft, vote: VoteRecord, seat: number): Promise<void> {
  const { record, now } = draft;
  const holder = must(seatAt(record, seat).holder);
  requireUnfinished(record);
  if (now.online.includes(holder)) throw new RequestError('holder-present');
  // A club whose address has changed has lost many cookies at once, so a claim cannot wait for everybody.
  if (!askedBy(record, vote).some((other) => now.online.includes(other))) await displace(draft, holder, vote.by);
}

export function dropVotesOf(record: GameRecord, person: string): void {
  record.votes = record.votes.filter(({ by, declinedBy, agreed }) => ![by.id, declinedBy, ...agreed].includes(person));
}

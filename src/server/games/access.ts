import { RequestError } from '../errors.ts';
import { sameSecret } from '../secrets.ts';
import { memberOf, seatsOf, type GameRecord } from './record.ts';
import { isHostAway } from './timekeeping.ts';

/** Whoever asks to see a game. */
export interface Viewer {
  readonly person?: string;
  readonly invitation?: string;
}

export const isInvited = (record: GameRecord, { person, invitation }: Viewer): boolean =>
  memberOf(record, person) !== undefined || (invitation !== undefined && sameSecret(invitation, record.invitation));

export const canSee = (record: GameRecord, viewer: Viewer): boolean =>
  record.settings.visibility === 'public' || isInvited(record, viewer);

/** To a stranger, a game by invitation is like one that does not exist. */
export function visible(record: GameRecord | undefined, viewer: Viewer): GameRecord {
  if (!record || !canSee(record, viewer)) throw new RequestError('no-such-game');
  return record;
}

export const canHost = (record: GameRecord, person: string | undefined, now: number): boolean =>
  record.host === person || (seatsOf(record, person).length > 0 && isHostAway(record, now));

export function requireMember(record: GameRecord, person: string): void {
  if (!memberOf(record, person)) throw new RequestError('not-a-player');
}

export function requireHost(record: GameRecord, person: string, now: number): void {
  if (!canHost(record, person, now)) throw new RequestError('host-only');
}

export function requireOpen({ status }: GameRecord): void {
  if (status !== 'open') throw new RequestError('already-started');
}

export function requireUnfinished({ status }: GameRecord): void {
  if (status === 'finished') throw new RequestError('game-over');
}

import { RequestError } from '../errors.ts';
import { sameSecret } from '../secrets.ts';
import { memberOf, seatsOf, takesPart, type GameRecord, type Now } from './record.ts';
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
  if (!record || !canSee(record, viewer)) throw whyHidden(record, viewer);
  return record;
}

export const whyHidden = (record: GameRecord | undefined, { person = '' }: Viewer): RequestError =>
  new RequestError(record?.removed.includes(person) ? 'removed' : 'no-such-game');

/** The chat's lines up to this one are not for this person. */
export const hiddenLines = (record: GameRecord, person: string | undefined): number =>
  memberOf(record, person)?.chatAfter ?? record.privateLines;

/** While the host is away, any player can do what keeps the game going, and no more. */
export const canHost = (record: GameRecord, person: string | undefined, now: Now): boolean =>
  record.host === person || (seatsOf(record, person).length > 0 && isHostAway(record, now));

export function requireMember(record: GameRecord, person: string): void {
  if (!memberOf(record, person)) throw new RequestError('not-a-player');
}

export function requirePlayer(record: GameRecord, person: string): void {
  if (!takesPart(record, person)) throw new RequestError('not-a-player');
}

export function requireHost({ host }: GameRecord, person: string): void {
  if (host !== person) throw new RequestError('host-only');
}

export function requireActingHost(record: GameRecord, person: string, now: Now): void {
  if (!canHost(record, person, now)) throw new RequestError('host-only');
}

export function requireOpen({ status }: GameRecord): void {
  if (status !== 'open') throw new RequestError('already-started');
}

export function requireUnfinished({ status }: GameRecord): void {
  if (status === 'finished') throw new RequestError('game-over');
}

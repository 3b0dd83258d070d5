import type { Match } from '../../play/index.ts';
import type { ChatLine, Person } from '../../protocol/index.ts';
import { memberOf, type GameRecord } from './record.ts';
import type { Receipt } from './store.ts';
import { absentSeats } from './timekeeping.ts';

/** A game that is being changed. Nobody sees any of it before the commit, and an exception discards it all. */
export class Draft {
  readonly record: GameRecord;
  readonly now: number;
  readonly lines: ChatLine[] = [];
  receipt: Receipt | undefined;
  /** The match, if the change has asked for it or begun it. */
  opened: Match | undefined;
  readonly #open: () => Promise<Match>;

  constructor(record: GameRecord, now: number, open: () => Promise<Match>) {
    this.record = record;
    this.now = now;
    this.#open = open;
  }

  async match(): Promise<Match> {
    return (this.opened ??= await this.#open());
  }

  /** Makes somebody a member, if they are not one. */
  admit({ id, name }: Person): void {
    if (!memberOf(this.record, id)) this.record.members.push({ id, name, activeAt: this.now });
  }

  /** Notes a sign of life, which ends an absence. */
  greet({ id, name }: Person): void {
    const member = memberOf(this.record, id);
    if (member) Object.assign(member, { name, activeAt: this.now });
    for (const seat of this.record.seats) if (seat.holder === id) seat.absent = false;
  }

  /** Goes on without the absent, and drops the members who have neither a seat nor the table. Returns the match, if open. */
  async settle(): Promise<Match | undefined> {
    const { record } = this;
    const absent = absentSeats(record);
    const proposals = (this.opened?.state ?? record.play)?.proposals ?? [];
    if (proposals.some(({ waitingFor }) => waitingFor.some((player) => absent.includes(player)))) {
      (await this.match()).waive(absent);
    }
    const needed = [record.host, ...record.seats.flatMap(({ holder, reservedFor }) => [holder, reservedFor])];
    record.members = record.members.filter(({ id }) => needed.includes(id));
    return this.opened;
  }
}

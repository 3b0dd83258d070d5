import type { Match } from '../../play/index.ts';
import { isAmong, type ChatLine, type Person } from '../../protocol/index.ts';
import { memberOf, type GameRecord, type Now } from './record.ts';
import type { Receipt } from './store.ts';
import { absentSeats } from './timekeeping.ts';

/** A game that is being changed. Nobody sees any of it before the commit, and an exception discards it all. */
export class Draft {
  readonly record: GameRecord;
  readonly now: Now;
  readonly lines: ChatLine[] = [];
  receipt: Receipt | undefined;
  /** The match, if the change has asked for it or begun it. */
  opened: Match | undefined;
  readonly #open: () => Promise<Match>;

  constructor(record: GameRecord, now: Now, open: () => Promise<Match>) {
    this.record = record;
    this.now = now;
    this.#open = open;
  }

  async match(): Promise<Match> {
    return (this.opened ??= await this.#open());
  }

  /** Makes somebody a member, if they are not one. */
  admit({ id, name }: Person): void {
    const { record } = this;
    if (memberOf(record, id)) return;
    record.members.push({ id, name, activeAt: this.now.uptime, chatAfter: record.privateLines });
    record.removed = record.removed.filter((other) => other !== id);
  }

  dismiss(person: string): void {
    this.record.members = this.record.members.filter(({ id }) => id !== person);
  }

  /** Notes a sign of life, which ends an absence and any claim to their seat. */
  greet({ id, name }: Person): void {
    const { record } = this;
    const member = memberOf(record, id);
    if (!member) return;
    Object.assign(member, { name, activeAt: this.now.uptime });
    for (const seat of record.seats) if (seat.holder === id) seat.absent = false;
    record.votes = record.votes.map((vote) =>
      vote.seat !== null && record.seats[vote.seat]?.holder === id ? { ...vote, declinedBy: id } : vote,
    );
    this.#nameMembers();
  }

  /** Goes on without the absent. Returns the match, if open. */
  async settle(): Promise<Match | undefined> {
    const { record } = this;
    const absent = absentSeats(record);
    const proposals = (this.opened?.state ?? record.play)?.proposals ?? [];
    if (proposals.some(({ waitingFor }) => waitingFor.some((player) => absent.includes(player)))) {
      (await this.match()).waive(absent);
    }
    this.#nameMembers();
    return this.opened;
  }

  /** Somebody whose own name is another player's here goes by that of their seat. */
  #nameMembers(): void {
    const { members, seats } = this.record;
    for (const member of members) {
      const own = seats.find(({ holder }) => holder === member.id)?.name;
      if (!own || own === member.name) continue;
      const others = seats.filter(({ holder }) => holder !== member.id).map(({ name }) => name);
      if (isAmong(member.name, others)) member.name = own;
    }
  }
}

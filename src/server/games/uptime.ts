import { PeriodicJob, type Log } from '../periodic-job.ts';
import type { Sql } from '../storage/schema.ts';

const NAME = 'uptime';
const BEAT_MS = 10_000;
/** With no beat for so long, the server has been stopped, asleep, or unable to store a move. */
const SILENCE_MS = 3 * BEAT_MS;

interface Beat {
  readonly at: number;
  /** All the downtime before it. */
  readonly downMs: number;
}

/** The machine's own time, which a test that lets days of play pass by putting `Date.now` forward leaves alone. */
const machineTime = (): number => new Date().getTime();

/**
 * The clock by which players' time and absence are counted: the time of day, less all downtime. Every process leaves a
 * beat in the database, and whichever finds a gap adds it to the downtime. A backup carries the last beat with it.
 */
export class Uptime {
  readonly #sql: Sql;
  readonly #now: () => number;
  /** Whether other processes may have kept the site up while this one was not. */
  readonly #isShared: boolean;
  readonly #job: PeriodicJob;
  #last: Beat = { at: 0, downMs: 0 };
  #beatAt = -Infinity;
  #beating: Promise<void> | undefined;

  constructor(sql: Sql, log: Log, now: () => number, isShared: boolean) {
    this.#sql = sql;
    this.#now = now;
    this.#isShared = isShared;
    this.#job = new PeriodicJob(NAME, BEAT_MS, log, () => this.#beat());
  }

  /** It stands still from the last beat until the gap has been accounted for. */
  at(time: number): number {
    return (this.#isSteady ? time : this.#last.at) - this.#last.downMs;
  }

  /** Must succeed before a reading is stored. */
  async catchUp(): Promise<void> {
    if (!this.#isSteady) await this.#beat();
  }

  async stop(): Promise<void> {
    await this.#job.stop();
    await this.#beat().catch(() => undefined);
  }

  get #isSteady(): boolean {
    return machineTime() - this.#beatAt < SILENCE_MS;
  }

  #beat(): Promise<void> {
    return (this.#beating ??= this.#write().finally(() => (this.#beating = undefined)));
  }

  async #write(): Promise<void> {
    const sql = this.#sql;
    const kept = await sql.selectFrom('constants').select('value').where('name', '=', NAME).executeTakeFirst();
    const last = (this.#last = kept ? (JSON.parse(kept.value) as Beat) : await this.#latestChange());
    const [at, beatAt] = [this.#now(), machineTime()];
    const wasDown = !this.#isSteady && at - last.at > (this.#isShared ? SILENCE_MS : 0);
    const beat: Beat = { at, downMs: last.downMs + (wasDown ? at - last.at : 0) };
    const value = JSON.stringify(beat);
    const { numInsertedOrUpdatedRows } = await sql
      .insertInto('constants')
      .values({ name: NAME, value })
      .onConflict((conflict) =>
        conflict
          .column('name')
          .doUpdateSet({ value })
          .where('constants.value', '=', kept?.value ?? ''),
      )
      .executeTakeFirst();
    if (!numInsertedOrUpdatedRows) return this.#write();
    this.#last = beat;
    this.#beatAt = beatAt;
  }

  /** A database without a beat is known to have been up only until a game last changed. */
  async #latestChange(): Promise<Beat> {
    const latest = this.#sql.selectFrom('games').select('updated_at').orderBy('updated_at', 'desc').limit(1);
    return { at: (await latest.executeTakeFirst())?.updated_at ?? this.#now(), downMs: 0 };
  }
}

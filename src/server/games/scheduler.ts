import type { TaskResult, Task } from '../../play/index.ts';
import { LIMITS } from '../../protocol/index.ts';
import { PeriodicJob, type Log } from '../periodic-job.ts';
import { RequestError } from '../errors.ts';
import type { Sql } from '../storage/schema.ts';
import { MOST_BOT_MOVES, type Threads } from '../threads/threads.ts';
import { isPlayedByBots, type GameRecord } from './record.ts';
import { seatStandIns } from './stand-ins.ts';
import { readGame } from './store.ts';
import type { Tables } from './tables.ts';
import { absentSeats, dueAt, markAbsences, standInAt } from './timekeeping.ts';

const LOOK_MS = 1000;
/** Room for both queues of bots, so that the slow one cannot shut the quick one out. */
const MOST_AT_ONCE = 2 * MOST_BOT_MOVES;
/** Tables where only bots play never rest, and would keep those with people waiting. */
const MOST_BOTS_ALONE = 2;
/** How long a table is left alone after a fault that is no outage. */
const REST_MS = 30_000;

export interface SchedulerOptions {
  readonly sql: Sql;
  readonly tables: Tables;
  readonly threads: Threads;
  readonly log: Log;
  readonly uptime: () => number;
  /** How long to leave work to the process that caused it. */
  readonly graceMs: number;
}

/**
 * Does what nobody asks for: bots' moves, the runs of standing orders, absences and clocks that run out. What is due stands in
 * the database, so any process takes it up after a crash. If two do, the second finds its task gone.
 */
export class Scheduler {
  readonly #options: SchedulerOptions;
  readonly #round: PeriodicJob;
  readonly #attending = new Map<string, Promise<void>>();
  readonly #timers = new Map<string, NodeJS.Timeout>();
  #botsAlone = 0;
  #stopped = false;

  constructor(options: SchedulerOptions) {
    this.#options = options;
    this.#round = new PeriodicJob('scheduler', LOOK_MS, options.log, () => this.#look());
    this.#round.doNow();
  }

  /** Follows up a change that this process has committed. */
  notice({ id, task }: GameRecord): void {
    if (task) this.#attendIn(id, task.at - this.#options.uptime());
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    for (const timer of this.#timers.values()) clearTimeout(timer);
    await this.#round.stop();
    await Promise.all(this.#attending.values());
  }

  async #look(): Promise<void> {
    const { sql, uptime, graceMs } = this.#options;
    const due = await sql
      .selectFrom('games')
      .select('id')
      .where('due_at', '<=', uptime() - graceMs)
      .orderBy('due_at')
      .limit(MOST_AT_ONCE + this.#timers.size)
      .execute();
    for (const { id } of due) if (!this.#timers.has(id) && !this.#attending.has(id)) this.#attend(id);
  }

  #attendIn(id: string, ms: number): void {
    if (this.#stopped) return;
    clearTimeout(this.#timers.get(id));
    const timer = setTimeout(
      () => {
        this.#timers.delete(id);
        if (this.#attending.has(id)) this.#attendIn(id, 20);
        else this.#attend(id);
      },
      Math.max(0, ms),
    );
    this.#timers.set(id, timer);
  }

  /** What finds no room now is found again by the next round. */
  #attend(id: string): void {
    if (this.#stopped || this.#attending.size >= MOST_AT_ONCE) return;
    const work = this.#work(id).catch((error: unknown) => {
      // An outage or a full queue passes by itself. A thread that ran out of time may do so again, and must be heard of.
      const passes = error instanceof RequestError && !(error.code === 'busy' && error.cause);
      if (passes || this.#stopped) return;
      this.#options.log.error({ game: id, err: error }, 'a move of the server’s own failed');
      this.#attendIn(id, REST_MS);
    });
    this.#attending.set(
      id,
      work.finally(() => this.#attending.delete(id)),
    );
  }

  async #work(id: string): Promise<void> {
    const record = await readGame(this.#options.sql, id);
    if (!record) return;
    if (!record.task || !isPlayedByBots(record)) await this.#serve(record);
    else if (this.#botsAlone >= MOST_BOTS_ALONE) this.#attendIn(id, LOOK_MS * (1 + Math.random()));
    else {
      this.#botsAlone++;
      await this.#serve(record).finally(() => this.#botsAlone--);
    }
  }

  async #serve(record: GameRecord): Promise<void> {
    const { tables, uptime } = this.#options;
    const match = record.task && (await tables.matches.copyOf(record));
    const task = match?.due;
    if (task && match.log.length >= LIMITS.entriesPerGame) throw new Error('The game has reached its limit of moves');
    if (task) await this.#think(record, task);
    else if ((dueAt(record) ?? Infinity) <= uptime()) await this.#review(record);
  }

  /** Any commit marks the absences. This one also drops a task that the rules of this version no longer see. */
  async #review(record: GameRecord): Promise<void> {
    const known = absentSeats(record).length;
    const now = this.#options.uptime();
    markAbsences(record, now);
    const isTimeUp = record.seats.some((seat) => (standInAt(record, seat) ?? Infinity) <= now);
    if (absentSeats(record).length === known && !record.task && !isTimeUp) return;
    await this.#options.tables.change(record.id, undefined, async (draft) => {
      await draft.match();
      await seatStandIns(draft);
    });
  }

  async #think({ id, entry }: GameRecord, task: Task): Promise<void> {
    const { threads, log } = this.#options;
    try {
      await this.#complete(id, task, await threads.workOut(task));
    } catch (error) {
      if (error instanceof RequestError || this.#stopped || task.kind === 'run') throw error;
      // A poor move is better than a table that waits for ever.
      log.error({ game: id, entry, level: task.level, err: error }, 'a bot failed, and moves at random instead');
      await this.#complete(id, task, await threads.workOut({ ...task, level: 'random' }));
    }
  }

  async #complete(id: string, task: Task, result: TaskResult): Promise<void> {
    await this.#options.tables.change(id, undefined, async (draft) => {
      const match = await draft.match();
      if (!draft.record.task || match.due?.key !== task.key) return 'unchanged';
      const denial = match.complete(task, result);
      if (denial) throw new Error(`Its move was turned down: ${JSON.stringify(denial)}`);
      return 'changed';
    });
  }
}

import type { FastifyBaseLogger } from 'fastify';

export type Log = Pick<FastifyBaseLogger, 'debug' | 'info' | 'warn' | 'error'>;

/** A job that is done every so often, and sooner on request, but never twice at once. */
export class PeriodicJob {
  readonly #name: string;
  readonly #job: () => Promise<void>;
  readonly #log: Log;
  readonly #timer: NodeJS.Timeout;
  #running: Promise<void> | undefined;
  #wanted = false;
  #failing = false;
  #stopped = false;

  constructor(name: string, everyMs: number, log: Log, job: () => Promise<void>) {
    this.#name = name;
    this.#job = job;
    this.#log = log;
    this.#timer = setInterval(() => this.doNow(), everyMs).unref();
  }

  doNow(): void {
    this.#wanted = true;
    this.#running ??= this.#work().finally(() => (this.#running = undefined));
  }

  async stop(): Promise<void> {
    this.#stopped = true;
    clearInterval(this.#timer);
    await this.#running;
  }

  async #work(): Promise<void> {
    while (this.#wanted && !this.#stopped) {
      this.#wanted = false;
      try {
        await this.#job();
        if (this.#failing) this.#log.info({ job: this.#name }, 'a periodic job works again');
        this.#failing = false;
      } catch (error) {
        // An outage is logged once, not every second.
        if (!this.#failing)
          this.#log.warn({ job: this.#name, err: error }, 'a periodic job failed and will be tried again');
        this.#failing = true;
      }
    }
  }
}

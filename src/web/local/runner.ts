import { map, type MapStore } from 'nanostores';
import type { TaskResult, Match, Pace, Pacing, PacingStatus, Task } from '../../play/index.ts';
import { preference } from '../../ui/preference.ts';
import { remembered } from '../../ui/remembered.ts';
import type { Think } from './thinker.ts';

/** How many milliseconds a position stays on show before a bot changes it. */
const PAUSES: Readonly<Record<Pace, number>> = { slow: 2200, steady: 800, instant: 0 };

/** There is little to see in a pass. */
const PASS_SHARE = 0.3;

const chosenPace = preference('pace', ['steady', 'slow', 'instant']);

/** Does the thinking that a local match waits for, at a pace that a person can follow. */
export class Runner implements Pacing {
  readonly status: MapStore<PacingStatus>;
  readonly #match: Match;
  readonly #think: Think;
  /** The task in hand, since when, and its answer once there is one. */
  #work: { readonly task: Task; readonly since: number; result?: TaskResult } | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #skipping = false;
  #running = false;

  constructor(id: string, match: Match, think: Think) {
    const pause = remembered(`paused.${id}`);
    this.status = map<PacingStatus>({ pace: chosenPace.get(), paused: pause.get() !== undefined, stuck: false });
    this.status.listen(({ paused }) => pause.set(paused ? 'true' : undefined));
    this.#match = match;
    this.#think = think;
  }

  /** Returns the way to stop. */
  start(): () => void {
    const unsubscribe = this.#match.changes.listen(() => this.#review());
    this.#running = true;
    this.#review();
    return () => {
      unsubscribe();
      this.#running = false;
      clearTimeout(this.#timer);
    };
  }

  readonly setPace = (pace: Pace): void => {
    chosenPace.set(pace);
    this.status.setKey('pace', pace);
    this.#review();
  };

  /** Going on also tries again after a fault. */
  readonly pause = (paused: boolean): void => {
    if (this.status.get().stuck) this.#work = undefined;
    this.#skipping = false;
    this.status.set({ ...this.status.get(), paused, stuck: false });
    this.#review();
  };

  readonly skip = (): void => {
    this.#skipping = true;
    this.status.setKey('paused', false);
    this.#review();
  };

  /** Looks at what is due, and does the next thing about it. */
  #review(): void {
    clearTimeout(this.#timer);
    if (!this.#running) return;
    const task = this.#match.due;
    if (task?.key !== this.#work?.task.key) this.#take(task);
    const work = this.#work;
    if (!work?.result || this.status.get().stuck) return;
    const { result } = work;
    const isPaced = work.task.kind !== 'run' && !this.#match.state.runningOut;
    if (isPaced && this.status.get().paused) return;
    const isPass = 'actions' in result && result.actions[0]?.type === 'pass';
    const pause = isPaced && !this.#skipping ? PAUSES[this.status.get().pace] * (isPass ? PASS_SHARE : 1) : 0;
    this.#timer = setTimeout(() => this.#finish(work.task, result), work.since + pause - performance.now());
  }

  #take(task: Task | undefined): void {
    this.status.setKey('stuck', false);
    if (!task) {
      this.#work = undefined;
      this.#skipping = false;
      return;
    }
    const work = { task, since: performance.now() };
    this.#work = work;
    this.#think(task).then(
      (result) => {
        if (this.#work !== work) return;
        this.#work = { ...work, result };
        this.#review();
      },
      (error: unknown) => this.#work === work && this.#fail(error),
    );
  }

  #finish(task: Task, result: TaskResult): void {
    try {
      const denial = this.#match.complete(task, result);
      if (denial) this.#fail(new Error(`A bot's move was denied: ${JSON.stringify(denial)}`));
    } catch (error) {
      this.#fail(error);
    }
  }

  #fail(error: unknown): void {
    console.error(error);
    this.status.setKey('stuck', true);
  }
}

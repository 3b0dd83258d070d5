import type { Fixture } from '../../bots/arena.ts';

export interface ArenaOptions {
  readonly title: string;
  readonly bots: readonly string[];
  readonly games: number;
  readonly seed: number;
  readonly effort: number;
  readonly option?: Readonly<Record<string, boolean>>;
  readonly out?: string;
  readonly jobs?: number;
  readonly json?: boolean;
}

/** One game, as a thread is given it. */
export interface ArenaGame extends Fixture {
  readonly options: ArenaOptions;
  /** Where its save is kept, if anywhere. */
  readonly file?: string;
}

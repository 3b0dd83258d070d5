import { decision, newGame, play } from '../../engine/index.ts';
import type {
  Action,
  CorporationId,
  EventType,
  Game,
  GameEvent,
  GameRequest,
  HexId,
  PlayerId,
} from '../../engine/index.ts';
import { newSave, type MoveEntry, type Save } from '../../records/index.ts';
import { routineMove, type Cue } from './cues.ts';

/** What has become of a lesson's position so far. */
export interface Attempt {
  readonly start: Game;
  readonly game: Game;
  readonly actions: readonly Action[];
  readonly events: readonly GameEvent[];
}

/** A position with a goal. `Slip` names the ways of missing it, each of which has its own explanation. */
export interface Lesson<Slip extends string = string> {
  readonly request: Omit<GameRequest, 'players'>;
  /** The learner's seat, and how many there are. */
  readonly hero: PlayerId;
  readonly seats: number;
  /** The moves that lead to the position, in order. Between them, and until it `begins`, everybody makes routine moves. */
  readonly story: readonly Cue[];
  readonly begins: (game: Game) => boolean;
  /** What the other players will do if they get the chance. */
  readonly rivals?: readonly Cue[];
  /** Intentions that reach the goal. */
  readonly solution: readonly Cue[];
  /** The learner draws the routes, with no help from the table. */
  readonly byHand?: true;
  /** The places to show at the start. */
  readonly hexes?: readonly HexId[];
  /** Nothing while the outcome is open. */
  readonly judge: (attempt: Attempt) => 'solved' | Slip | undefined;
}

const LEARNER = 'Alex';
const RIVALS = ['Bea', 'Carlo', 'Dana'];

/** The learner's name and the rivals', by seat. */
export const castOf = (seats: number, hero: PlayerId): string[] =>
  RIVALS.slice(0, seats - 1).toSpliced(hero, 0, LEARNER);

const LONGEST_STORY = 600;

/** Plays a lesson's story on the engine, so that its position is one of a real game. */
export function saveOf({ request, hero, seats, story, begins }: Lesson): Save {
  const game = newGame({ ...request, players: castOf(seats, hero) });
  const log: MoveEntry[] = [];
  for (let told = 0; told < story.length || !begins(game);) {
    const cued = story[told]?.(game);
    if (cued) told++;
    const action: Action = cued ?? routineMove(game);
    const automatic = !cued && decision(game)?.automatic !== undefined;
    if (log.length === LONGEST_STORY || play(game, action))
      throw new Error(`The story breaks off at its move ${String(told + 1)}`);
    log.push({ number: log.length + 1, action, ...(automatic && { automatic }) });
  }
  return { ...newSave(game.setup), log };
}

export const eventsOf = <T extends EventType>({ events }: Attempt, type: T): GameEvent<T>[] =>
  events.filter((event): event is GameEvent<T> & GameEvent => event.type === type);

export const isAt =
  (corporation: CorporationId, step: Game['step']) =>
  (game: Game): boolean =>
    game.step === step && decision(game)?.actor === corporation;

/** What the first run of the attempt earned. A corporation that cannot run goes straight to a dividend of nothing. */
export const earned = (attempt: Attempt): number | undefined =>
  eventsOf(attempt, 'ran')[0]?.run.revenue ?? eventsOf(attempt, 'dividend')[0]?.revenue;

/** Judges the first run against a sum. */
export const earns =
  (goal: number) =>
  (attempt: Attempt): 'solved' | 'short' | undefined => {
    const revenue = earned(attempt);
    return revenue === undefined ? undefined : revenue >= goal ? 'solved' : 'short';
  };

/** How many of a corporation's turns have ended, the one in which the attempt began included. */
export function turnsEnded({ events, game }: Attempt, corporation: CorporationId): number {
  let [ended, operating] = [0, true];
  for (const event of events) {
    if (event.type !== 'turn-began' && event.type !== 'round-began') continue;
    if (operating) ended++;
    operating = event.type === 'turn-began' && event.corporation === corporation;
  }
  return game.ending ? Infinity : ended;
}

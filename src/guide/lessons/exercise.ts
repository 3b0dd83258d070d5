import { decision, type Action, type Game, type GameEvent, type PlayerId } from '../../engine/index.ts';
import { Match, newState } from '../../play/index.ts';
import type { Save } from '../../records/index.ts';
import { nextMove } from './cues.ts';
import type { Attempt, Lesson } from './lesson.ts';

export type Assignment = Pick<Lesson, 'hero' | 'rivals' | 'solution' | 'byHand' | 'judge'>;

/** One attempt at a position with a goal, on a real match. */
export class Exercise {
  readonly match: Match;
  /** The moment at which the position stands. */
  readonly floor: number;
  readonly #start: Game;
  #judged: { readonly game: Game; readonly verdict: string | undefined } | undefined;

  constructor(
    readonly assignment: Assignment,
    save: Save,
  ) {
    // A bot's advice would know nothing of the goal.
    const help = { routes: !assignment.byHand, hints: false };
    this.match = new Match(save, { state: newState(save.setup.players.length, { help }) });
    this.floor = this.match.history.length;
    this.#start = this.match.game;
  }

  get attempt(): Attempt {
    const { history, game } = this.match;
    const events: GameEvent[] = history.chapters
      .slice(history.chapters.findLastIndex(({ moment }) => moment <= this.floor))
      .flatMap((chapter) => history.read(chapter))
      .flatMap((passage) => (passage.moment > this.floor ? passage.events : []));
    return { start: this.#start, game, events };
  }

  /** `solved`, the name of a slip, or nothing while the outcome is open. */
  get verdict(): string | undefined {
    const { game } = this.match;
    if (this.#judged?.game !== game) {
      this.#judged = { game, verdict: this.assignment.judge(this.attempt) ?? (game.ending ? 'ended' : undefined) };
    }
    return this.#judged.verdict;
  }

  /** Whom the attempt waits for, while it is open. */
  get awaited(): PlayerId | undefined {
    return this.verdict === undefined ? decision(this.match.game)?.awaited : undefined;
  }

  /** The rival's next move or, on the learner's turn, the solution's. */
  get next(): Action {
    const { hero, solution, rivals = [] } = this.assignment;
    return nextMove(this.match.game, this.awaited === hero ? solution : rivals);
  }
}

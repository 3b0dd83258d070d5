import { decision, operating } from '../../engine/index.ts';
import type { Action, Game, GameEvent, PlayerId, Route, TrainId } from '../../engine/index.ts';
import { isSameAction } from '../../play/commands/consent.ts';
import { Match, type Denial, type SendOptions } from '../../play/index.ts';
import type { Save } from '../../records/index.ts';
import { nextMove } from './cues.ts';
import type { Attempt, Lesson } from './lesson.ts';

export type Assignment = Pick<Lesson, 'hero' | 'rivals' | 'solution' | 'byHand' | 'judge'> & {
  /** The only deals to which the rivals agree. */
  readonly deals?: readonly Action[];
};

/** Of trains that are alike, each keeps the route that it had, so that nobody is told to draw that again. */
function keepingTrains(game: Game, run: Action<'run'>, before: readonly Route[]): Action<'run'> {
  const nameOf = (id: TrainId) => operating(game).trains.find((train) => train.id === id)?.name;
  const trackOf = ({ path }: Route) => path.toSorted().join();
  let { routes } = run;
  for (const old of before) {
    const taker = routes.find((route) => trackOf(route) === trackOf(old) && nameOf(route.train) === nameOf(old.train));
    const swap = (train: TrainId) =>
      train === taker?.train ? old.train : taker && train === old.train ? taker.train : train;
    routes = routes.map((route) => ({ ...route, train: swap(route.train) }));
  }
  return { ...run, routes };
}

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
    this.match = new Match(save, { help });
    this.floor = this.match.history.length;
    this.#start = this.match.game;
  }

  get attempt(): Attempt {
    const { history, game } = this.match;
    const events: GameEvent[] = history.chapters
      .slice(history.chapters.findLastIndex(({ moment }) => moment <= this.floor))
      .flatMap((chapter) => history.read(chapter))
      .flatMap((passage) => (passage.moment > this.floor ? passage.events : []));
    return { start: this.#start, game, actions: history.moves.slice(this.floor).map(({ action }) => action), events };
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

  /** Makes the learner's move, and has the rivals answer if it is a deal. */
  move(actions: readonly Action[], options?: SendOptions): Denial | undefined {
    const { match, assignment } = this;
    const denial = match.perform({ type: 'move', actions }, { held: [assignment.hero], ...options });
    for (const proposal of match.state.proposals) {
      const { id, waitingFor: held } = proposal;
      const agree =
        proposal.kind === 'deal' && (assignment.deals ?? []).some((deal) => isSameAction(deal, proposal.action));
      match.perform({ type: 'answer', proposal: id, player: held[0] ?? 0, agree }, { held });
    }
    return denial;
  }

  /** The rival's next move or, on the learner's turn, the solution's. */
  get next(): Action {
    const { hero, solution, rivals = [] } = this.assignment;
    const { game, history } = this.match;
    const move = nextMove(game, this.awaited === hero ? solution : rivals);
    if (move.type !== 'run' || !this.assignment.byHand) return move;
    return keepingTrains(game, move, history.lastRun(operating(game).id, history.length)?.run.routes ?? []);
  }
}

import { copyGame, decision, operating, play, waitingStep } from '../../engine/index.ts';
import type { Action, Game, Run } from '../../engine/index.ts';
import { isProblem } from '../problem.ts';
import { offered } from './reading.ts';
import type { SiteMove } from './schema.ts';
import { SiteGame } from './site-game.ts';
import { playerIdOf, writeMove } from './write-move.ts';

/** No turn has more steps at which only the site would wait. */
const MOST_PASSES = 8;

/** Where a game waits, but for the cars of a run. */
const placeOf = (game: Game): string =>
  game.ending ??
  [
    game.stockRound,
    game.round.kind,
    game.round.kind === 'operating' && game.round.number,
    // A player who has had his turn on the site is not reached again by passing round the table.
    game.round.kind === 'stock' && [game.round.passes, game.round.acted],
    game.step,
    waitingStep(game).actor(game),
  ].join();

/** The move that does nothing in the step that waits. */
function idleMove(game: Game): Action | undefined {
  const now = decision(game);
  if (!now) return undefined;
  return now.step === 'run'
    ? { type: 'run', by: now.actor, routes: [] }
    : { type: 'pass', by: now.actor, step: now.step };
}

/** Writes a record's actions, and reads each back as an import would, so that the site could follow every one. */
export class RecordWriter {
  readonly moves: SiteMove[] = [];
  readonly #site: SiteGame;
  readonly #askedToRun = new Set<string>();
  #cars: Action<'attach'>[] = [];

  constructor(draft: Game) {
    this.#site = new SiteGame(
      draft,
      draft.players.map(({ id }) => String(playerIdOf(id))),
      { lenient: true },
    );
  }

  /** The game as the site has it by now. */
  get game(): Game {
    return this.#site.game;
  }

  /** Passes the steps at which the site waits and `ours` did not. Says whether the two now wait alike. */
  catchUp(ours: Game): boolean {
    const place = placeOf(ours);
    if (placeOf(this.game) === place) return true;
    const draft = copyGame(this.game);
    const passes: Action[] = [];
    while (placeOf(draft) !== place) {
      const pass = idleMove(draft);
      if (!pass || passes.push(pass) > MOST_PASSES || play(draft, pass, true)) return false;
    }
    return this.writeAll(passes);
  }

  writeAll(actions: Iterable<Action>): boolean {
    for (const action of actions) if (!this.write(action)) return false;
    return true;
  }

  /** Says whether the site accepts the move. With `silently` it is one that the site makes without a word. */
  write(action: Action, run?: Run, silently = false): boolean {
    if (action.type === 'attach') return this.#cars.push(action) > 0;
    if (!this.writeCars()) return false;
    if (silently || (action.type === 'run' && this.#skipsRun()))
      return !isProblem(this.#site.playAction({ action }, 0));
    return this.#put(action, run);
  }

  /** The site asks about the cars in an order of its own, and wants an answer for each that comes first. */
  writeCars(): boolean {
    while (this.#cars.length > 0) {
      const [offer] = offered(this.game, 'attach');
      if (!offer) break;
      const chosen = this.#cars.find(({ car }) => car === offer.car);
      this.#cars = this.#cars.filter((car) => car !== chosen);
      if (!this.#put(chosen ?? { type: 'attach', by: offer.by, car: offer.car, train: null })) return false;
    }
    return this.#cars.splice(0).every(({ train }) => train === null);
  }

  /** When it loads a record, the site may forget a lost route that it has never had to look for. */
  #skipsRun(): boolean {
    const { game, room } = this.#site;
    if (game.step !== 'run' || !room.forgetsRoute?.(game)) return false;
    const { id } = operating(game);
    if (waitingStep(game).isStale?.(game)) return !this.#askedToRun.has(id);
    this.#askedToRun.add(id);
    return false;
  }

  #put(action: Action, run?: Run): boolean {
    const move = writeMove(this.#site, action, run);
    this.moves.push(move);
    return !isProblem(this.#site.playMove(move, 0));
  }
}

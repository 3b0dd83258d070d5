import { isPlayer, must, phaseOf, startGame } from '../engine/index.ts';
import type { CorporationId, EventFields, Game, GameEvent, PlayerId, Run } from '../engine/index.ts';
import { subjectOf, type LedgerEntry } from './ledger.ts';
import { transitionsOf, type Transition, type Story } from './replay.ts';
import { SourceBook, type Sources } from './sources.ts';
import { standingsOf, type Standings } from './standings.ts';
import { TrainBook, type TrainLife } from './trains.ts';

export interface RoundRecord extends Standings {
  readonly name: EventFields['round-began'];
  /** The moments at which it began and ended. The latest round ends with the latest move. */
  readonly start: number;
  readonly end: number;
  /** What the table shows at `end`. The move that ends a round has also paid the next one's private income. */
  readonly onTable: Standings;
  /** The phase at its end. */
  readonly phase: string;
  /** Each player's dividends and private income. */
  readonly income: readonly number[];
  /** What each corporation that operated ran for, mail aside. */
  readonly revenue: Readonly<Record<CorporationId, number>>;
}

export interface PhaseChange {
  readonly phase: string;
  readonly moment: number;
  readonly round: number;
}

export interface RunRecord {
  /** The moment at which the run was about to be made. */
  readonly moment: number;
  readonly round: number;
  readonly corporation: CorporationId;
  readonly president: PlayerId;
  readonly run: Run;
}

/** The facts of a game, all from one replay and none from a search. */
export interface Chronicle {
  readonly story: Story;
  /** The latest position. */
  readonly game: Game;
  readonly moves: number;
  /** The bank before it paid the starting cash. */
  readonly bank: number;
  readonly rounds: readonly RoundRecord[];
  /** The first is the one in which the game began. */
  readonly phases: readonly PhaseChange[];
  readonly ledger: readonly LedgerEntry[];
  readonly runs: readonly RunRecord[];
  readonly trains: readonly TrainLife[];
  /** By seat. */
  readonly sources: readonly Sources[];
}

class Chronicler {
  readonly rounds: RoundRecord[] = [];
  readonly phases: PhaseChange[];
  readonly ledger: LedgerEntry[] = [];
  readonly runs: RunRecord[] = [];
  readonly sources: SourceBook;
  readonly trains = new TrainBook();
  #open: Pick<RoundRecord, 'name' | 'start'> | undefined;
  #income: number[];
  #revenue: Record<CorporationId, number> = {};

  constructor(start: Game) {
    this.phases = [{ phase: phaseOf(start).name, moment: 0, round: 0 }];
    this.sources = new SourceBook(start);
    this.#income = start.players.map(() => 0);
    this.read(start);
  }

  read(game: Game, transition?: Transition): void {
    const moment = transition?.moment ?? 0;
    const { events } = game;
    for (const [index, event] of events.entries()) {
      const round = this.rounds.length;
      if (event.type === 'round-began') {
        const { type, ...name } = event;
        if (this.#open) this.closeRound(moment, game, events.slice(index));
        this.#open = { name, start: moment };
      } else if (event.type === 'payment') {
        const { payer, payee, amount, reason } = event;
        const subject = subjectOf(event, events.slice(0, index), transition);
        const entry = { moment, round, payer, payee, amount, reason, ...(subject && { subject }) };
        this.ledger.push(entry);
        this.sources.enter(entry, transition);
        if (isPlayer(payee) && (reason === 'dividend' || reason === 'income')) {
          this.#income[payee] = must(this.#income[payee]) + amount;
        }
      } else if (event.type === 'ran') {
        const { corporation, run } = event;
        const president = must(game.corporations.find(({ id }) => id === corporation)?.president);
        this.runs.push({ moment: moment - 1, round, corporation, president, run });
        this.#revenue[corporation] = run.revenue;
      } else if (event.type === 'dividend') this.#revenue[event.corporation] = event.revenue;
      else if (event.type === 'phase-began') this.phases.push({ phase: event.phase, moment, round });
    }
    if (transition) this.sources.read(transition);
  }

  closeRound(end: number, game: Game, later: readonly GameEvent[] = []): void {
    const standings = { ...standingsOf(game, later), onTable: standingsOf(game) };
    const { phase } = must(this.phases.at(-1));
    this.rounds.push({ ...must(this.#open), end, phase, ...standings, income: this.#income, revenue: this.#revenue });
    this.#income = this.#income.map(() => 0);
    this.#revenue = {};
  }
}

export function chronicleOf(story: Story): Chronicle {
  let game = startGame(story.setup);
  const bank = game.players.reduce((sum, { cash }) => sum + cash, game.bank);
  const chronicler = new Chronicler(game);
  for (const transition of transitionsOf(story)) {
    game = transition.after;
    chronicler.trains.read(transition, chronicler.rounds.length);
    chronicler.read(game, transition);
  }
  const moves = story.moves.length;
  chronicler.closeRound(moves, game);
  const { rounds, phases, ledger, runs, trains, sources } = chronicler;
  return { story, game, moves, bank, rounds, phases, ledger, runs, trains: trains.lives, sources: sources.close(game) };
}

/** The place of the round in which the move after a moment is made. */
export const roundAt = ({ rounds }: Chronicle, moment: number): number =>
  rounds.findLastIndex(({ start }) => start <= moment);

/** Each player's worth at the latest move: his score, once the game is over. */
export const scoresOf = ({ rounds }: Chronicle): readonly number[] => must(rounds.at(-1)).worth;

/** Seats from first to last. Equal scores share a place. */
export function ranking(scores: readonly number[]): { player: PlayerId; place: number; score: number }[] {
  return scores
    .map((score, player) => ({ player, score, place: 1 + scores.filter((other) => other > score).length }))
    .sort((a, b) => a.place - b.place);
}

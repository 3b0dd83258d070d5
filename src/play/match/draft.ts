import { apply, decision, must, playerOf } from '../../engine/index.ts';
import type { Action, Decision, Game, PlayerId } from '../../engine/index.ts';
import type { Journal, NewMove } from '../history/journal.ts';
import { runAndPay, wishOf, type Wish } from '../orders/follow.ts';
import { isDone, type StandingOrder } from '../orders/order.ts';
import { stopAfter } from '../orders/watch.ts';
import { automaticMove, isChosen } from '../history/rewind.ts';
import { holdsPlay, passesByHand, withSeat, type MatchState, type Proposal } from './state.ts';

/** A standing order that wants something now. */
export interface Calling {
  readonly standing: StandingOrder;
  readonly wish: NonNullable<Wish>;
}

const isSameStep = (before: Game, after: Game): boolean =>
  before.step === after.step &&
  !after.events.some(({ type }) => type === 'turn-began' || type === 'round-began') &&
  (!('player' in before.round) || !('player' in after.round) || before.round.player === after.round.player);

/** A log and the state beside it, kept in step. It trusts its caller: who may ask for what is settled above it. */
export class Sitting {
  #asked: { readonly game: Game; readonly decision: Decision | undefined } | undefined;

  constructor(
    readonly journal: Journal,
    public state: MatchState,
  ) {}

  get game(): Game {
    return this.journal.game;
  }

  get decision(): Decision | undefined {
    const { game } = this;
    if (this.#asked?.game !== game) this.#asked = { game, decision: decision(game) };
    return this.#asked.decision;
  }

  get isHeld(): boolean {
    return this.state.proposals.some(holdsPlay);
  }

  /** The skipped players whose pass the game waits for. */
  get skip(): Proposal | undefined {
    return this.state.proposals.find(({ kind }) => kind === 'skip');
  }

  /** The order whose turn it is. An exchange comes before the turn that it names, and so before any other. */
  get calling(): Calling | undefined {
    const callings = this.#callings();
    return callings.find(({ standing }) => standing.order.kind === 'exchange') ?? callings[0];
  }

  update(change: Partial<MatchState>): void {
    this.state = { ...this.state, ...change };
  }

  /** Changes each order that is still going, where `change` has something for it. */
  updateOrders(
    change: (standing: StandingOrder, player: PlayerId) => Partial<StandingOrder> | false | undefined,
  ): void {
    const seats = this.state.seats.map((seat, player) => {
      const orders = seat.orders.map((standing) => {
        const changed = !standing.stopped && change(standing, player);
        return changed ? { ...standing, ...changed } : standing;
      });
      return orders.some((order, index) => order !== seat.orders[index]) ? { ...seat, orders } : seat;
    });
    if (seats.some((seat, player) => seat !== this.state.seats[player])) this.update({ seats });
  }

  /** Adds a move that has been played, and lets the orders and proposals see it. */
  record(move: NewMove, after: Game, maker?: StandingOrder): void {
    const before = this.game;
    this.journal.record(move, after);
    if (isChosen(move) && move.proxy === undefined) this.#acknowledgeStops(playerOf(before, move.action.by));
    // Asked before the orders see the move, since the end of the round stops them.
    const skipped = after.events.flatMap((event) =>
      event.type === 'skipped' && !after.ending && this.#wantsToPass(event.player) ? [event.player] : [],
    );
    const acted = this.journal.entry;
    this.updateOrders(({ order }, player) => {
      const stopped = stopAfter(order, { player, before, after }) ?? null;
      return order === maker?.order ? { acted, stopped } : stopped !== null && { stopped };
    });
    this.#lapse(move, before, after);
    const [by] = skipped;
    if (by === undefined) return;
    const { proposals, proposed } = this.state;
    const skip = { kind: 'skip', id: proposed + 1, by, waitingFor: [...new Set(skipped)], agreed: [] } as const;
    this.update({ proposals: [...proposals, skip], proposed: skip.id });
  }

  /** Makes a move that is known to be legal. */
  make(move: NewMove, maker?: StandingOrder, best?: number): void {
    const outcome = apply(this.game, move.action, { best });
    if (!outcome.ok) throw new Error(`A move that nobody chose was refused: ${outcome.refusal.code}`);
    this.record(move, outcome.game, maker);
  }

  /** Goes back to a moment. It suspends the orders that it reverses, and those that would move again at once. */
  rewind(moment: number, by?: PlayerId): void {
    this.journal.undoTo(moment, by);
    this.forgetPosition();
    const kept = this.journal.timeline.moves.at(-1)?.number ?? 0;
    const eager = this.#callings().map(({ standing }) => standing);
    this.updateOrders((each) => (each.acted > kept || eager.includes(each)) && { stopped: { reason: 'undone' } });
  }

  /** Drops whatever spoke of a position that an undo or a redo has replaced. */
  forgetPosition(): void {
    this.update({ proposals: [], declined: null, refused: [], runningOut: false });
  }

  /** Makes every move that needs neither a person nor a search. */
  settle(): void {
    this.#releaseSkipped();
    for (let asked = this.decision; asked && !this.isHeld; asked = this.decision) {
      if (!this.#advance(asked)) return;
    }
  }

  /** Drops whatever spoke of the position before a move. A bot's or an order's leaves the table time to vote. */
  #lapse(move: NewMove, before: Game, after: Game): void {
    const { proposals, declined, refused, runningOut } = this.state;
    if (proposals.length + refused.length === 0 && !declined && !(runningOut && after.ending)) return;
    this.update({
      proposals: proposals.filter((proposal) => !isChosen(move) && !holdsPlay(proposal) && !after.ending),
      declined: null,
      refused: isSameStep(before, after) ? refused : [],
      runningOut: runningOut && !after.ending,
    });
  }

  /** An order to pass speaks for its owner. */
  #wantsToPass(player: PlayerId): boolean {
    const { orders } = must(this.state.seats[player]);
    const isOrdered = orders.some(({ order: { kind }, stopped }) => !stopped && (kind === 'pass' || kind === 'outbid'));
    return passesByHand(this.state, player) && !isOrdered;
  }

  /** Stops waiting for the skipped players who have since left their passes to the table. */
  #releaseSkipped(): void {
    const { skip } = this;
    const waitingFor = skip?.waitingFor.filter((player) => this.#wantsToPass(player)) ?? [];
    if (!skip || waitingFor.length === skip.waitingFor.length) return;
    const rest = waitingFor.length > 0 ? [{ ...skip, waitingFor }] : [];
    this.update({ proposals: this.state.proposals.flatMap((proposal) => (proposal === skip ? rest : proposal)) });
  }

  #acknowledgeStops(player: PlayerId): void {
    const { orders } = must(this.state.seats[player]);
    if (!orders.some(({ stopped, seen }) => stopped && !seen)) return;
    const kept = orders.filter(({ stopped }) => !stopped || !isDone(stopped));
    const marked = kept.map((standing): StandingOrder => (standing.stopped ? { ...standing, seen: true } : standing));
    this.state = withSeat(this.state, player, { orders: marked });
  }

  #advance(asked: Decision): boolean {
    const automatic = automaticMove(this.game, asked, this.state);
    const { calling } = this;
    const make = (action: Action, mark: Omit<NewMove, 'action'>, maker?: StandingOrder) => {
      this.make({ action, ...mark }, maker);
      return true;
    };
    if (automatic && calling?.standing.order.kind !== 'exchange') return make(automatic, { automatic: true });
    if (this.state.runningOut) {
      const wish = runAndPay(asked, true);
      return wish !== undefined && 'action' in wish && make(wish.action, { via: 'run-out' });
    }
    if (!calling) return false;
    const { standing, wish } = calling;
    if ('action' in wish) return make(wish.action, { via: 'order' }, standing);
    if ('stop' in wish) this.updateOrders((each) => each === standing && { stopped: wish.stop });
    return 'stop' in wish;
  }

  #callings(): Calling[] {
    if (this.state.runningOut) return [];
    return this.state.seats.flatMap(({ bot, orders }, player) =>
      orders.flatMap((standing) => {
        const asked = !bot && !standing.stopped && this.decision;
        const wish = asked && wishOf(standing.order, player, this.game, asked);
        return wish ? [{ standing, wish }] : [];
      }),
    );
  }
}

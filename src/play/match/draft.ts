// What happens to a match around a move. Who may ask for what is settled before, in commands/.
import { apply, makerOf, must } from '../../engine/index.ts';
import type { Action, Decision, Game, PlayerId } from '../../engine/index.ts';
import type { Entry } from '../../records/index.ts';
import type { NewMove } from '../history/digest.ts';
import { automaticMove, isChosen } from '../history/rewind.ts';
import { runAndPay } from '../orders/follow.ts';
import type { StandingOrder } from '../orders/order.ts';
import { acknowledgeStops, dueOrders, isUnattended, updateOrders } from '../orders/standing.ts';
import { stopAfter } from '../orders/watch.ts';
import { isPastClosing } from './closing.ts';
import {
  holdsPlay,
  isBot,
  isHeld,
  passesByHand,
  proposalOf,
  update,
  type MatchDraft,
  type MatchState,
} from './state.ts';

const isSameStep = (before: Game, after: Game): boolean =>
  before.step === after.step &&
  !after.events.some(({ type }) => type === 'turn-began' || type === 'round-began') &&
  (!('player' in before.round) || !('player' in after.round) || before.round.player === after.round.player);

/** Drops whatever spoke of the position before a move. A bot's or an order's leaves the table time to vote. */
function lapse(draft: MatchDraft, move: NewMove, before: Game, after: Game): void {
  const { proposals, declined, refused, runningOut } = draft.state;
  if (proposals.length + refused.length === 0 && !declined && !(runningOut && after.ending)) return;
  update(draft, {
    proposals: proposals.filter(
      (proposal) => !after.ending && (proposal.kind === 'close' || (!isChosen(move) && !holdsPlay(proposal))),
    ),
    declined: null,
    refused: isSameStep(before, after) ? refused : [],
    runningOut: runningOut && !after.ending,
  });
}

/** An order to pass speaks for its owner. */
function wantsToPass(state: MatchState, player: PlayerId): boolean {
  const { orders } = must(state.seats[player]);
  const isOrdered = orders.some(({ order: { kind }, stopped }) => !stopped && (kind === 'pass' || kind === 'outbid'));
  return passesByHand(state, player) && !isOrdered;
}

/** Holds play until these players have answered. */
function holdFor(draft: MatchDraft, kind: 'skip' | 'wait', players: readonly PlayerId[]): void {
  const { proposals, proposed } = draft.state;
  const [by] = players;
  if (by === undefined) return;
  const hold = { kind, id: proposed + 1, by, waitingFor: [...new Set(players)], agreed: [] };
  update(draft, { proposals: [...proposals, hold], proposed: hold.id });
}

/** Adds a move that has been played, and lets the orders and proposals see it. */
export function record(draft: MatchDraft, move: NewMove, after: Game, maker?: StandingOrder): void {
  const { history } = draft;
  const before = history.game;
  history.record(move, after);
  if (isChosen(move) && move.proxy === undefined) acknowledgeStops(draft, makerOf(before, move.action));
  // Asked before the orders see the move, since the end of the round stops them.
  const skipped = after.events.flatMap((event) =>
    event.type === 'skipped' && !after.ending && wantsToPass(draft.state, event.player) ? [event.player] : [],
  );
  updateOrders(draft, ({ order }, player) => {
    const stopped = stopAfter(order, { player, before, after }) ?? null;
    return order === maker?.order ? { acted: history.entry, stopped } : stopped !== null && { stopped };
  });
  lapse(draft, move, before, after);
  holdFor(draft, 'skip', skipped);
}

/** Makes a move that is known to be legal. */
export function make(draft: MatchDraft, move: NewMove, maker?: StandingOrder): void {
  const outcome = apply(draft.history.game, move.action);
  if (!outcome.ok) throw new Error(`A move that nobody chose was refused: ${outcome.refusal.code}`);
  record(draft, move, outcome.game, maker);
}

/** Adds entries that put the game somewhere else, and drops whatever spoke of where it was. */
function jump(draft: MatchDraft, entries: readonly Entry[]): void {
  draft.history.append(entries);
  update(draft, { proposals: [], declined: null, refused: [], runningOut: false });
}

/** A bot's move would put an end to the redo, so the bots wait for a person's word. */
export function holdBots(draft: MatchDraft, by: PlayerId): void {
  const asked = draft.history.decision;
  if (asked && isBot(draft.state, asked.awaited)) holdFor(draft, 'wait', [by]);
}

/** Goes back to a moment. It stops the orders that it reverses, and those that would move again at once. */
export function undo(draft: MatchDraft, moment: number, by: PlayerId): void {
  const undoTo = draft.history.numberAt(moment);
  jump(draft, [{ number: draft.history.entry + 1, undoTo, by }]);
  const eager = dueOrders(draft).map(({ standing }) => standing);
  updateOrders(draft, (each) => (each.acted > undoTo || eager.includes(each)) && { stopped: { reason: 'undone' } });
  holdBots(draft, by);
}

export function redo(draft: MatchDraft, by: PlayerId): void {
  jump(draft, [{ number: draft.history.entry + 1, redo: true }]);
  if (draft.history.latestUndo) holdBots(draft, by);
  else settle(draft);
}

/** Goes over to another line of play. The orders were given for this one, so they all stop. */
export function changeLine(draft: MatchDraft, entries: readonly Entry[]): void {
  jump(draft, entries);
  updateOrders(draft, () => ({ stopped: { reason: 'undone' } }));
}

/** Stops waiting for the skipped players who have since left their passes to the table. */
function releaseSkipped(draft: MatchDraft): void {
  const { state } = draft;
  const skip = proposalOf(state, 'skip');
  const waitingFor = skip?.waitingFor.filter((player) => wantsToPass(state, player)) ?? [];
  if (!skip || waitingFor.length === skip.waitingFor.length) return;
  const rest = waitingFor.length > 0 ? [{ ...skip, waitingFor }] : [];
  update(draft, { proposals: state.proposals.flatMap((proposal) => (proposal === skip ? rest : proposal)) });
}

/** Takes one step that needs no thought, and says whether there was one. */
function advance(draft: MatchDraft, asked: Decision): boolean {
  const automatic = automaticMove(draft.history.game, asked, draft.state);
  const [due] = dueOrders(draft);
  const made = (action: Action, mark: Omit<NewMove, 'action'>, maker?: StandingOrder) => {
    make(draft, { action, ...mark }, maker);
    return true;
  };
  if (automatic && due?.standing.order.kind !== 'exchange') return made(automatic, { automatic: true });
  if (draft.state.runningOut) {
    const wish = runAndPay(asked, true);
    return wish !== undefined && 'action' in wish && made(wish.action, { via: 'run-out' });
  }
  if (!due) return false;
  const { standing, wish } = due;
  if (isUnattended(draft)) updateOrders(draft, () => ({ stopped: { reason: 'unattended' } }));
  else if ('stop' in wish) updateOrders(draft, (each) => each === standing && { stopped: wish.stop });
  else return 'action' in wish && made(wish.action, { via: 'order' }, standing);
  return true;
}

/** Makes every move that needs neither a person nor a search. */
export function settle(draft: MatchDraft): void {
  releaseSkipped(draft);
  for (let asked = draft.history.decision; asked; asked = draft.history.decision) {
    if (isPastClosing(draft.history.game, draft.state)) {
      make(draft, { action: { type: 'end-game', by: asked.awaited }, automatic: true });
    } else if (isHeld(draft.state) || !advance(draft, asked)) return;
  }
}

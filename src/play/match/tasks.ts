import type { Level } from '../../bots/level.ts';
import { must, operating } from '../../engine/index.ts';
import type { Action, Game, PlayerId } from '../../engine/index.ts';
import type { Denial } from '../commands/commands.ts';
import { isSameAction } from '../commands/consent.ts';
import { tryOut } from '../commands/try-out.ts';
import { runAndPay } from '../orders/follow.ts';
import type { Stop } from '../orders/order.ts';
import { answer, propose } from '../commands/proposals.ts';
import { dueOrders, updateOrders } from '../orders/standing.ts';
import { asBotsSeeIt } from './closing.ts';
import { record, settle } from './draft.ts';
import { isHeld, update, type MatchDraft } from './state.ts';

/** Thinking that a match waits for. It is plain data, for `workOut` in a worker. */
export type Task = {
  /** The same for as long as the same thinking is due. */
  readonly key: string;
  readonly game: Game;
  readonly player: PlayerId;
} & (
  | { readonly kind: 'move'; readonly level: Level; readonly seed: number; readonly refused: readonly Action[] }
  | { readonly kind: 'consent'; readonly level: Level; readonly action: Action; readonly proposal: number }
  | { readonly kind: 'run' }
);

/** The answer to a task: a move, with the best revenue if it is a run, or a word on an offer, with any price of the bot's own. */
export type TaskResult =
  | { readonly actions: readonly Action[]; readonly best?: number; readonly proved?: boolean }
  | { readonly agree: boolean; readonly price?: number | undefined };

/** Takes the decisions of a run-out that a pass cannot: a forced purchase, a discard, a home city. */
const CARETAKER: Level = 'novice';

export function taskOf(draft: MatchDraft): Task | undefined {
  const { state, history } = draft;
  const { game } = history;
  const keyed = (kind: string, player: PlayerId) => ({
    key: [history.entry, state.proposed, state.refused.length, kind, player, state.seats[player]?.bot].join(' '),
    game,
    player,
  });
  for (const proposal of state.proposals) {
    if (proposal.kind !== 'deal' && proposal.kind !== 'end') continue;
    const { id, by, waitingFor } = proposal;
    const action: Action = proposal.kind === 'deal' ? proposal.action : { type: 'end-game', by };
    for (const player of waitingFor) {
      const level = state.seats[player]?.bot;
      if (level) return { kind: 'consent', ...keyed(`consent ${String(id)}`, player), level, action, proposal: id };
    }
  }
  const asked = isHeld(state) ? undefined : history.decision;
  if (!asked) return undefined;
  const wish = state.runningOut ? runAndPay(asked, true) : dueOrders(draft)[0]?.wish;
  if (wish && 'search' in wish) return { kind: 'run', ...keyed('run', asked.awaited) };
  const level = state.seats[asked.awaited]?.bot ?? (state.runningOut ? CARETAKER : undefined);
  const { seed } = game.setup;
  if (!level) return undefined;
  const { refused } = state;
  return { kind: 'move', ...keyed('move', asked.awaited), game: asBotsSeeIt(game, state), level, seed, refused };
}

/** Why the owner of an order would want to see this run before it is made. */
function doubtAbout({ history }: MatchDraft, revenue: number, proved: boolean, acted: number): Stop | undefined {
  const corporation = operating(history.game).id;
  if (!proved) return { reason: 'unproved', corporation };
  const last = history.lastDividend(corporation, history.length)?.revenue ?? 0;
  // An order that has just been given, or given again, knows of the fall.
  return revenue < last && acted > 0 ? { reason: 'revenue-fell', corporation, amount: revenue } : undefined;
}

/** Acts on the answer to the task that is due. A denial means that the bot is at fault, and changes nothing. */
export function complete(draft: MatchDraft, task: Task, result: TaskResult): Denial | undefined {
  const { state, history } = draft;
  if ('agree' in result) {
    const proposal = state.proposals.find(({ id }) => task.kind === 'consent' && id === task.proposal);
    answer(draft, must(proposal), task.player, result.agree, result.price);
    return undefined;
  }
  const { actions, best, proved = true } = result;
  const maker = task.kind === 'run' ? dueOrders(draft)[0]?.standing : undefined;
  const doubt = maker && doubtAbout(draft, best ?? 0, proved, maker.acted);
  if (doubt) {
    updateOrders(draft, (standing) => standing === maker && { stopped: doubt });
    return undefined;
  }
  const trials = tryOut(history.game, actions, best, (player) =>
    player === task.player ? undefined : { objection: 'not-your-seat', player },
  );
  if (!Array.isArray(trials)) return trials;
  const deal = trials.find(({ consent }) => consent.length > 0);
  if (trials.length === 0 || (deal && trials.length > 1)) return { objection: 'one-at-a-time' };
  if (deal) {
    if (state.refused.some((action) => isSameAction(action, deal.action))) return { objection: 'already-refused' };
    if (!state.runningOut) return propose(draft, { kind: 'deal', action: deal.action }, task.player, deal.consent);
    // Nobody is troubled with an offer during a run-out.
    update(draft, { refused: [...state.refused, deal.action] });
    return undefined;
  }
  const via = state.runningOut ? 'run-out' : maker ? 'order' : 'bot';
  for (const { action, game } of trials) record(draft, { action, via }, game, maker);
  settle(draft);
  return undefined;
}

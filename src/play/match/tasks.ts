import type { Level } from '../../bots/level.ts';
import { must, operating } from '../../engine/index.ts';
import type { Action, Game, PlayerId } from '../../engine/index.ts';
import type { Denial } from '../commands/commands.ts';
import { isSameAction } from '../commands/consent.ts';
import { tryOut } from '../commands/try-out.ts';
import { runAndPay } from '../orders/follow.ts';
import type { Stop } from '../orders/order.ts';
import { answer, propose } from '../commands/proposals.ts';
import type { Sitting } from './draft.ts';

/** Thinking that a match waits for. It is plain data, for `workOut` in a worker. */
export type Task = {
  /** The same for as long as the same thinking is due. */
  readonly key: string;
  readonly game: Game;
  readonly player: PlayerId;
} & (
  | { readonly kind: 'move'; readonly level: Level; readonly seed: number; readonly refused: readonly Action[] }
  | { readonly kind: 'consent'; readonly level: Level; readonly action: Action }
  | { readonly kind: 'run' }
);

/** The answer to a task: a move, with the best revenue if it is a run, or a word on an offer. */
export type Finding =
  | { readonly actions: readonly Action[]; readonly best?: number; readonly proved?: boolean }
  | { readonly agree: boolean };

/** Takes the decisions of a run-out that a pass cannot: a forced purchase, a discard, a home city. */
const CARETAKER: Level = 'novice';

const openDeal = ({ state }: Sitting) => state.proposals.find((proposal) => proposal.kind === 'deal');

export function taskOf(sitting: Sitting): Task | undefined {
  const { game, state, journal } = sitting;
  const keyed = (kind: string, player: PlayerId) => ({
    key: [journal.entry, state.proposed, state.refused.length, kind, player, state.seats[player]?.bot].join(' '),
    game,
    player,
  });
  const deal = openDeal(sitting);
  for (const player of deal?.waitingFor ?? []) {
    const level = state.seats[player]?.bot;
    if (deal && level) return { kind: 'consent', ...keyed('consent', player), level, action: deal.action };
  }
  const asked = sitting.isHeld ? undefined : sitting.decision;
  if (!asked) return undefined;
  const wish = state.runningOut ? runAndPay(asked, true) : sitting.calling?.wish;
  if (wish && 'search' in wish) return { kind: 'run', ...keyed('run', asked.awaited) };
  const level = state.seats[asked.awaited]?.bot ?? (state.runningOut ? CARETAKER : undefined);
  const { seed } = game.setup;
  return level && { kind: 'move', ...keyed('move', asked.awaited), level, seed, refused: state.refused };
}

/** Why the owner of an order would want to see this run before it is made. */
function doubtAbout({ game, journal }: Sitting, revenue: number, proved: boolean, acted: number): Stop | undefined {
  const corporation = operating(game).id;
  if (!proved) return { reason: 'unproved', corporation };
  const last = journal.timeline.lastDividend(corporation, journal.timeline.length)?.revenue ?? 0;
  // An order that has just been given, or given again, knows of the fall.
  return revenue < last && acted > 0 ? { reason: 'revenue-fell', corporation, amount: revenue } : undefined;
}

/** Acts on the answer to the task that is due. A denial means that the bot is at fault, and changes nothing. */
export function complete(sitting: Sitting, task: Task, finding: Finding): Denial | undefined {
  const { state, game } = sitting;
  if ('agree' in finding) {
    answer(sitting, must(openDeal(sitting)), task.player, finding.agree);
    return undefined;
  }
  const { actions, best, proved = true } = finding;
  const maker = task.kind === 'run' ? sitting.calling?.standing : undefined;
  const doubt = maker && doubtAbout(sitting, best ?? 0, proved, maker.acted);
  if (doubt) {
    sitting.updateOrders((standing) => standing === maker && { stopped: doubt });
    return undefined;
  }
  const trials = tryOut(game, actions, best, (player) =>
    player === task.player ? undefined : { objection: 'not-your-seat', player },
  );
  if (!Array.isArray(trials)) return trials;
  const deal = trials.find(({ consent }) => consent.length > 0);
  if (trials.length === 0 || (deal && trials.length > 1)) return { objection: 'one-at-a-time' };
  if (deal) {
    if (state.refused.some((action) => isSameAction(action, deal.action))) return { objection: 'already-refused' };
    if (!state.runningOut) return propose(sitting, { kind: 'deal', action: deal.action }, task.player, deal.consent);
    // Nobody is troubled with an offer during a run-out.
    sitting.update({ refused: [...state.refused, deal.action] });
    return undefined;
  }
  const via = state.runningOut ? 'run-out' : maker ? 'order' : 'bot';
  for (const { action, game } of trials) sitting.record({ action, via }, game, maker);
  sitting.settle();
  return undefined;
}

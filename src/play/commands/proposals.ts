import { must } from '../../engine/index.ts';
import type { PlayerId } from '../../engine/index.ts';
import { currentSet } from '../match/closing.ts';
import { changeLine, make, settle, undo } from '../match/draft.ts';
import { updateOrders } from '../orders/standing.ts';
import { amend, entriesOf } from '../history/amend.ts';
import type { Denial } from './commands.ts';
import { endsPlay, holdsPlay, isBot, update, type MatchDraft, type Motion, type Proposal } from '../match/state.ts';

function carry(draft: MatchDraft, proposal: Proposal): void {
  const { history } = draft;
  const { by, agreed } = proposal;
  const consent = agreed.length > 0 ? { agreed } : {};
  switch (proposal.kind) {
    case 'deal': {
      const { action, proxy } = proposal;
      const maker = isBot(draft.state, by) ? { via: 'bot' as const } : proxy === undefined ? {} : { proxy };
      make(draft, { action, ...maker, ...consent });
      break;
    }
    case 'undo':
      undo(draft, proposal.to, by);
      return;
    case 'amend': {
      const { moment, actions, proxy } = proposal;
      changeLine(draft, entriesOf(history, moment, amend(history, moment, actions, proxy), by));
      break;
    }
    case 'restore':
      changeLine(draft, [{ number: history.entry + 1, restore: proposal.line, by }]);
      break;
    case 'help':
      update(draft, { help: proposal.help });
      if (proposal.help.routes) break;
      updateOrders(draft, ({ order }) => order.kind === 'run' && { stopped: { reason: 'help-off' } });
      break;
    case 'skip':
    case 'wait':
      break;
    case 'run-out':
      update(draft, { runningOut: true });
      break;
    case 'close': {
      // Play may have gone past that set while the table made up its mind.
      const { closing } = proposal;
      const isPast = closing && 'set' in closing && closing.set < currentSet(history.game);
      update(draft, { closing: isPast ? { set: currentSet(history.game) } : closing });
      break;
    }
    case 'end': {
      const { awaited } = must(history.decision);
      make(draft, { action: { type: 'end-game', by: awaited }, agreed: [by, ...agreed].filter((p) => p !== awaited) });
      break;
    }
  }
  settle(draft);
}

const without = (draft: MatchDraft, { id }: Proposal) => draft.state.proposals.filter((other) => other.id !== id);

/** Carries a proposal out if nobody is left to ask, and otherwise keeps it. */
function pursue(draft: MatchDraft, proposal: Proposal): void {
  const others = without(draft, proposal);
  if (proposal.waitingFor.length > 0) update(draft, { proposals: [...others, proposal].sort((a, b) => a.id - b.id) });
  else {
    update(draft, { proposals: others });
    carry(draft, proposal);
  }
}

/** A player's new proposal replaces his own of that kind, but not another player's. */
export function propose(
  draft: MatchDraft,
  motion: Motion,
  by: PlayerId,
  asks: readonly PlayerId[],
): Denial | undefined {
  const { proposals, proposed } = draft.state;
  const rival = proposals.find(({ kind }) => kind === motion.kind);
  if (rival && rival.by !== by && asks.length > 0) return { objection: 'proposal-pending', player: rival.by };
  const id = proposed + 1;
  update(draft, { proposals: proposals.filter((other) => other !== rival), proposed: id, declined: null });
  pursue(draft, { ...motion, id, by, waitingFor: asks, agreed: [] });
  return undefined;
}

export function drop(draft: MatchDraft, proposal: Proposal): void {
  update(draft, { proposals: without(draft, proposal) });
  if (holdsPlay(proposal)) settle(draft);
}

export function answer(draft: MatchDraft, proposal: Proposal, player: PlayerId, agree: boolean, price?: number): void {
  if (agree || proposal.kind === 'skip' || proposal.kind === 'wait') {
    const waitingFor = proposal.waitingFor.filter((other) => other !== player);
    pursue(draft, { ...proposal, waitingFor, agreed: [...proposal.agreed, player] });
    return;
  }
  const { refused } = draft.state;
  update(draft, {
    declined: { proposal, by: player, ...(price !== undefined && { price }) },
    refused: proposal.kind === 'deal' ? [...refused, proposal.action] : refused,
  });
  drop(draft, proposal);
}

/** Goes on without these players, unless a deal of theirs or the end of the game is at stake. */
export function waive(draft: MatchDraft, players: readonly PlayerId[]): void {
  for (const { id } of draft.state.proposals) {
    // Carrying one proposal out may have made another lapse.
    const proposal = draft.state.proposals.find((each) => each.id === id);
    if (!proposal || proposal.kind === 'deal' || endsPlay(proposal)) continue;
    const partners = proposal.kind === 'amend' ? proposal.partners : [];
    const waitingFor = proposal.waitingFor.filter((player) => !players.includes(player) || partners.includes(player));
    if (waitingFor.length < proposal.waitingFor.length) pursue(draft, { ...proposal, waitingFor });
  }
}

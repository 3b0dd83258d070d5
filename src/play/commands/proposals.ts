import { must } from '../../engine/index.ts';
import type { PlayerId } from '../../engine/index.ts';
import { amend } from '../history/amend.ts';
import type { Objection } from './commands.ts';
import type { Sitting } from '../match/draft.ts';
import { endsPlay, holdsPlay, isBot, type Motion, type Proposal } from '../match/state.ts';

function carry(sitting: Sitting, proposal: Proposal): void {
  const { by, agreed } = proposal;
  const consent = agreed.length > 0 ? { agreed } : {};
  switch (proposal.kind) {
    case 'deal': {
      const { action, proxy } = proposal;
      const maker = isBot(sitting.state, by) ? { via: 'bot' as const } : proxy === undefined ? {} : { proxy };
      sitting.make({ action, ...maker, ...consent });
      break;
    }
    case 'undo':
      sitting.rewind(proposal.to, by);
      return;
    case 'amend': {
      const { moves } = amend(sitting.journal.timeline, proposal.moment, proposal.actions, proposal.proxy);
      sitting.rewind(proposal.moment, by);
      for (const { move, game } of moves) sitting.record(move, game);
      break;
    }
    case 'help':
      sitting.update({ help: proposal.help });
      if (proposal.help.routes) break;
      sitting.updateOrders(({ order }) => order.kind === 'run' && { stopped: { reason: 'help-off' } });
      break;
    case 'skip':
      break;
    case 'run-out':
      sitting.update({ runningOut: true });
      break;
    case 'end': {
      const { awaited } = must(sitting.decision);
      sitting.make({ action: { type: 'end-game', by: awaited }, agreed: [by, ...agreed].filter((p) => p !== awaited) });
      break;
    }
  }
  sitting.settle();
}

const without = (sitting: Sitting, { id }: Proposal) => sitting.state.proposals.filter((other) => other.id !== id);

/** Carries a proposal out if nobody is left to ask, and otherwise keeps it. */
function pursue(sitting: Sitting, proposal: Proposal): void {
  const others = without(sitting, proposal);
  if (proposal.waitingFor.length > 0) sitting.update({ proposals: [...others, proposal].sort((a, b) => a.id - b.id) });
  else {
    sitting.update({ proposals: others });
    carry(sitting, proposal);
  }
}

/** A player's new proposal replaces his own of that kind, but not another player's. */
export function propose(
  sitting: Sitting,
  motion: Motion,
  by: PlayerId,
  asks: readonly PlayerId[],
): Objection | undefined {
  const { proposals, proposed } = sitting.state;
  const rival = proposals.find(({ kind }) => kind === motion.kind);
  if (rival && rival.by !== by && asks.length > 0) return { objection: 'proposal-pending', player: rival.by };
  const id = proposed + 1;
  sitting.update({ proposals: proposals.filter((other) => other !== rival), proposed: id, declined: null });
  pursue(sitting, { ...motion, id, by, waitingFor: asks, agreed: [] });
  return undefined;
}

export function drop(sitting: Sitting, proposal: Proposal): void {
  sitting.update({ proposals: without(sitting, proposal) });
  if (holdsPlay(proposal)) sitting.settle();
}

export function answer(sitting: Sitting, proposal: Proposal, player: PlayerId, agree: boolean): void {
  if (agree || proposal.kind === 'skip') {
    const waitingFor = proposal.waitingFor.filter((other) => other !== player);
    pursue(sitting, { ...proposal, waitingFor, agreed: [...proposal.agreed, player] });
    return;
  }
  const { refused } = sitting.state;
  sitting.update({
    declined: { proposal, by: player },
    refused: proposal.kind === 'deal' ? [...refused, proposal.action] : refused,
  });
  drop(sitting, proposal);
}

/** Goes on without these players, unless a deal of theirs or the end of the game is at stake. */
export function waive(sitting: Sitting, players: readonly PlayerId[]): void {
  for (const { id } of sitting.state.proposals) {
    // Carrying one proposal out may have made another lapse.
    const proposal = sitting.state.proposals.find((each) => each.id === id);
    if (!proposal || proposal.kind === 'deal' || endsPlay(proposal)) continue;
    const partners = proposal.kind === 'amend' ? proposal.partners : [];
    const waitingFor = proposal.waitingFor.filter((player) => !players.includes(player) || partners.includes(player));
    if (waitingFor.length < proposal.waitingFor.length) pursue(sitting, { ...proposal, waitingFor });
  }
}

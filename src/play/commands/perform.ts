import { must } from '../../engine/index.ts';
import type { Game, PlayerId } from '../../engine/index.ts';
import type { Command, CommandType, Denial, Objection, Sender } from './commands.ts';
import { tryOut } from './try-out.ts';
import { mayOrder } from '../orders/offer.ts';
import { slotOf } from '../orders/order.ts';
import { answer, drop, propose, waive } from './proposals.ts';
import { affectedSince, choiceBefore, lastMoveOf } from '../history/rewind.ts';
import type { Sitting } from '../match/draft.ts';
import {
  answersFor,
  endsPlay,
  everybody,
  isBot,
  movesFor,
  withSeat,
  type MatchState,
  type Motion,
  type Proposal,
} from '../match/state.ts';

type Handler<T extends CommandType> = (sitting: Sitting, command: Command<T>, sender: Sender) => Denial | undefined;

const FINISHED: Objection = { objection: 'finished' };

/** Running out needs something to run. */
export const canRunOut = (game: Game): boolean =>
  !game.ending && game.corporations.some(({ trains }) => trains.length > 0);

const forbidden =
  (state: MatchState, { held }: Sender) =>
  (player: PlayerId): Objection | undefined =>
    movesFor(state, held).includes(player)
      ? undefined
      : { objection: isBot(state, player) ? 'bot-seat' : 'not-your-seat', player };

const notHeld = ({ held }: Sender, player: PlayerId): Objection | undefined =>
  held.includes(player) ? undefined : { objection: 'not-your-seat', player };

/** The seat in whose name the sender moves for a player who is not his own. */
function proxyFor({ seats }: MatchState, { held }: Sender, player: PlayerId): { proxy?: PlayerId } {
  return held.includes(player) ? {} : { proxy: seats[player]?.proxies.find((proxy) => held.includes(proxy)) };
}

/** The sender's seat that speaks for him: the one that is awaited, if he has it. */
function speaker({ state, decision }: Sitting, { held }: Sender): PlayerId {
  const people = held.filter((player) => !isBot(state, player));
  return people.find((player) => player === decision?.awaited) ?? people[0] ?? must(held[0]);
}

function ask(
  sitting: Sitting,
  sender: Sender,
  motion: Motion,
  players: readonly PlayerId[],
  by = speaker(sitting, sender),
) {
  const spared = endsPlay(motion) ? sender.vacant : sender.absent;
  const asks = players.filter((each) => each !== by && !isBot(sitting.state, each) && !spared?.includes(each));
  return propose(sitting, motion, by, asks);
}

const strangers = ({ state }: Sitting, { held }: Sender) => everybody(state).filter((player) => !held.includes(player));

const end = (sitting: Sitting, sender: Sender) =>
  sitting.game.ending ? FINISHED : ask(sitting, sender, { kind: 'end' }, everybody(sitting.state));

const move: Handler<'move'> = (sitting, { actions }, sender) => {
  const { game, state, skip } = sitting;
  if (skip) return { objection: 'pass-awaited', player: must(skip.waitingFor[0]) };
  const trials = tryOut(game, actions, sender.best, forbidden(state, sender));
  if (!Array.isArray(trials)) return trials;
  const deal = trials.find(({ consent }) => consent.length > 0);
  if (deal) {
    const { action, player, consent } = deal;
    if (trials.length > 1) return { objection: 'one-at-a-time' };
    if (action.type === 'end-game') return end(sitting, sender);
    return propose(sitting, { kind: 'deal', action, ...proxyFor(state, sender, player) }, player, consent);
  }
  for (const { action, player, game } of trials) sitting.record({ action, ...proxyFor(state, sender, player) }, game);
  sitting.settle();
  return undefined;
};

const undo: Handler<'undo'> = (sitting, command, sender) => {
  const { state, journal } = sitting;
  const moment = command.to ?? lastMoveOf(journal.timeline, state, sender.held);
  if (moment < 0 || moment >= journal.timeline.length) return { objection: 'nothing-to-undo' };
  const to = choiceBefore(journal.timeline, state, moment);
  const mover = journal.timeline.moves[to]?.player;
  const by = sender.held.find((player) => player === mover);
  return ask(sitting, sender, { kind: 'undo', to }, affectedSince(journal.timeline, state, sender.held, to), by);
};

/** Only he who took moves back may bring them back. */
export function mayRedo({ journal }: Sitting, held: readonly PlayerId[]): boolean {
  const undone = journal.latestUndo;
  return undone !== undefined && (undone.by === undefined ? held.length > 0 : held.includes(undone.by));
}

const redo: Handler<'redo'> = (sitting, _command, { held }) => {
  if (!mayRedo(sitting, held)) return { objection: 'nothing-to-redo' };
  sitting.journal.redo();
  sitting.forgetPosition();
  // A move would put an end to the next redo.
  if (!sitting.journal.latestUndo) sitting.settle();
  return undefined;
};

const amend: Handler<'amend'> = (sitting, { moment, actions }, sender) => {
  const { state, journal } = sitting;
  if (!journal.timeline.moves[moment]) return { objection: 'no-such-moment' };
  const trials = tryOut(journal.timeline.positionAt(moment), actions, sender.best, forbidden(state, sender));
  if (!Array.isArray(trials)) return trials;
  const partners = trials.flatMap(({ consent }) => consent);
  const silent = partners.find((player) => isBot(state, player) || sender.absent?.includes(player));
  if (silent !== undefined) return { objection: 'amend-needs-consent', player: silent };
  const affected = [...affectedSince(journal.timeline, state, sender.held, moment), ...partners];
  const proxy = proxyFor(state, sender, must(trials[0]).player);
  const asks = strangers(sitting, sender).filter((player) => affected.includes(player));
  return ask(sitting, sender, { kind: 'amend', moment, actions, partners, ...proxy }, asks);
};

const order: Handler<'order' | 'cancel-order'> = (sitting, { type, player, order }, sender) => {
  const { state, game } = sitting;
  const denial = notHeld(sender, player);
  if (denial) return denial;
  const orders = must(state.seats[player]).orders.filter((standing) => slotOf(standing.order) !== slotOf(order));
  if (type === 'order') {
    if (!mayOrder(game, player, order)) return { objection: 'bad-order' };
    if (order.kind === 'run' && !state.help.routes) return { objection: 'help-is-off' };
    orders.push({ order, acted: 0, stopped: null });
  }
  sitting.state = withSeat(state, player, { orders });
  if (type === 'order') sitting.settle();
  return undefined;
};

const seat: Handler<'seat'> = (sitting, { player, ...change }, sender) => {
  const denial = notHeld(sender, player);
  if (denial) return denial;
  const was = must(sitting.state.seats[player]);
  const { bot = was.bot, proxies = was.proxies, passesByHand = was.passesByHand } = change;
  const others = everybody(sitting.state).filter((other) => other !== player && proxies.includes(other));
  sitting.state = withSeat(sitting.state, player, { bot, proxies: others, passesByHand });
  if (!bot !== !was.bot) {
    // Whoever sits down is not bound by the offers of the one before, and a bot takes no part in an amendment.
    const lapses = (proposal: Proposal) =>
      proposal.kind === 'deal'
        ? proposal.by === player
        : proposal.kind === 'amend'
          ? proposal.partners.includes(player)
          : endsPlay(proposal);
    sitting.update({ proposals: sitting.state.proposals.filter((proposal) => !lapses(proposal)) });
    if (bot) waive(sitting, [player]);
  }
  sitting.settle();
  return undefined;
};

const HANDLERS: { readonly [T in CommandType]: Handler<T> } = {
  move,
  undo,
  redo,
  amend,
  order,
  'cancel-order': order,
  seat,
  end: (sitting, _command, sender) => end(sitting, sender),
  help: (sitting, { help }, sender) => ask(sitting, sender, { kind: 'help', help }, strangers(sitting, sender)),
  'run-out': (sitting, _command, sender) =>
    canRunOut(sitting.game)
      ? ask(sitting, sender, { kind: 'run-out' }, strangers(sitting, sender))
      : { objection: 'cannot-run-out' },
  'stop-run-out'(sitting) {
    sitting.update({ runningOut: false });
    return undefined;
  },
  answer(sitting, { proposal: id, player, agree }, { held }) {
    const proposal = sitting.state.proposals.find((each) => each.id === id);
    if (!proposal?.waitingFor.includes(player)) return { objection: 'no-proposal' };
    if (!answersFor(sitting.state, held, proposal).includes(player)) return { objection: 'not-your-seat', player };
    answer(sitting, proposal, player, agree);
    return undefined;
  },
  withdraw(sitting, { proposal: id }, { held }) {
    const proposal = sitting.state.proposals.find((each) => each.id === id);
    if (!proposal) return { objection: 'no-proposal' };
    const { by } = proposal;
    if (![...held, ...movesFor(sitting.state, held)].includes(by)) return { objection: 'not-your-seat', player: by };
    drop(sitting, proposal);
    return undefined;
  },
};

/** Carries out a command, if it is the sender's to give. A denial changes nothing. */
export function perform<T extends CommandType>(
  sitting: Sitting,
  command: Command<T>,
  sender: Sender,
): Denial | undefined {
  const held = sender.held.filter((player) => sitting.state.seats[player]);
  const handler: Handler<T> = HANDLERS[command.type];
  return held.length > 0 ? handler(sitting, command, { ...sender, held }) : { objection: 'no-seat' };
}

import { isPhysical, isRefusal, must } from '../../engine/index.ts';
import type { Game, PlayerId } from '../../engine/index.ts';
import type { Command, CommandType, Denial, Sender } from './commands.ts';
import { tryOut } from './try-out.ts';
import { mayOrder } from '../orders/offer.ts';
import { slotOf } from '../orders/order.ts';
import { answer, drop, propose, waive } from './proposals.ts';
import { MAX_REPEATED } from '../../records/index.ts';
import { affectedByLine, followLine, lineBeforeAmendment } from '../history/lines.ts';
import { isPastClosing } from '../match/closing.ts';
import { record, redo, settle } from '../match/draft.ts';
import { affectedSince, choiceBefore, lastMoveOf } from '../history/rewind.ts';
import {
  answersFor,
  endsPlay,
  everybody,
  isBot,
  movesFor,
  proposalOf,
  speakerOf,
  update,
  withSeat,
  type MatchDraft,
  type MatchState,
  type Motion,
  type Proposal,
} from '../match/state.ts';

type Handler<T extends CommandType> = (draft: MatchDraft, command: Command<T>, sender: Sender) => Denial | undefined;

const FINISHED: Denial = { objection: 'finished' };
const NO_MAP: Denial = { objection: 'needs-map' };

/** Running out needs something to run. */
export const canRunOut = (game: Game): boolean =>
  !game.ending && !isPhysical(game) && game.corporations.some(({ trains }) => trains.length > 0);

const forbidden =
  (state: MatchState, { held, unopposed }: Sender) =>
  (player: PlayerId): Denial | undefined =>
    unopposed === true || movesFor(state, held).includes(player)
      ? undefined
      : { objection: isBot(state, player) ? 'bot-seat' : 'not-your-seat', player };

const notHeld = ({ held }: Sender, player: PlayerId): Denial | undefined =>
  held.includes(player) ? undefined : { objection: 'not-your-seat', player };

/** The seat in whose name the sender moves for a player who is not his own. */
function proxyFor({ seats }: MatchState, { held }: Sender, player: PlayerId): { proxy?: PlayerId } {
  return held.includes(player) ? {} : { proxy: seats[player]?.proxies.find((proxy) => held.includes(proxy)) };
}

function ask(
  draft: MatchDraft,
  sender: Sender,
  motion: Motion,
  players: readonly PlayerId[],
  by = speakerOf(draft.state, draft.history, sender.held),
) {
  const spared = endsPlay(motion) ? sender.vacant : sender.absent;
  // Bots have a say only in stopping the game as it stands. An absent player for whom one stands in keeps his own.
  const isKept = (player: PlayerId) => motion.kind === 'end' || (endsPlay(motion) && sender.absent?.includes(player));
  const hasSay = (player: PlayerId) => (isBot(draft.state, player) ? isKept(player) : !spared?.includes(player));
  const asks = players.filter((each) => each !== by && hasSay(each));
  return propose(draft, motion, by, asks);
}

const strangers = ({ state }: MatchDraft, { held }: Sender) =>
  everybody(state).filter((player) => !held.includes(player));

const end = (draft: MatchDraft, sender: Sender) =>
  draft.history.game.ending ? FINISHED : ask(draft, sender, { kind: 'end' }, everybody(draft.state));

const move: Handler<'move'> = (draft, { actions }, sender) => {
  const { history, state } = draft;
  const skip = !sender.unopposed && proposalOf(state, 'skip');
  if (skip) return { objection: 'pass-awaited', player: must(skip.waitingFor[0]) };
  const trials = tryOut(history.game, actions, sender.best, forbidden(state, sender));
  if (!Array.isArray(trials)) return trials;
  const deal = !sender.unopposed && trials.find(({ consent }) => consent.length > 0);
  if (deal) {
    const { action, player, consent } = deal;
    if (trials.length > 1) return { objection: 'one-at-a-time' };
    if (action.type === 'end-game') return end(draft, sender);
    return propose(draft, { kind: 'deal', action, ...proxyFor(state, sender, player) }, player, consent);
  }
  for (const { action, player, game } of trials) {
    if (!isPastClosing(history.game, state)) record(draft, { action, ...proxyFor(state, sender, player) }, game);
  }
  settle(draft);
  return undefined;
};

const restore: Handler<'restore'> = (draft, { line }, sender) => {
  const other = followLine(draft.history, line);
  if (!other) return { objection: 'no-such-line' };
  if (isRefusal(other)) return other;
  return ask(draft, sender, { kind: 'restore', line }, affectedByLine(draft.history, draft.state, sender.held, other));
};

const undo: Handler<'undo'> = (draft, command, sender) => {
  const { state, history } = draft;
  const moment = command.to ?? lastMoveOf(history, state, sender.held);
  if (moment < 0 || moment >= history.length) return { objection: 'nothing-to-undo' };
  const line = command.to === undefined ? lineBeforeAmendment(history, sender.held, moment) : undefined;
  if (line !== undefined) {
    const denial = restore(draft, { type: 'restore', line }, sender);
    // An amendment that changed nothing leaves nothing to bring back.
    if (!denial || isRefusal(denial) || denial.objection !== 'no-such-line') return denial;
  }
  const to = choiceBefore(history, state, moment);
  const mover = history.moves[to]?.player;
  const by = sender.held.find((player) => player === mover);
  return ask(draft, sender, { kind: 'undo', to }, affectedSince(history, state, sender.held, to), by);
};

/** Only he who took moves back may bring them back. */
export function mayRedo({ history }: MatchDraft, held: readonly PlayerId[]): boolean {
  const undone = history.latestUndo;
  return undone !== undefined && (undone.by === undefined ? held.length > 0 : held.includes(undone.by));
}

const amend: Handler<'amend'> = (draft, { moment, actions }, sender) => {
  const { state, history } = draft;
  if (!history.moves[moment]) return { objection: 'no-such-moment' };
  const trials = tryOut(history.positionAt(moment), actions, sender.best, forbidden(state, sender));
  if (!Array.isArray(trials)) return trials;
  if (history.lines.repeated + history.length > MAX_REPEATED) return { objection: 'too-many-amendments' };
  const partners = trials.flatMap(({ consent }) => consent);
  const silent = partners.find((player) => isBot(state, player) || sender.absent?.includes(player));
  if (silent !== undefined) return { objection: 'amend-needs-consent', player: silent };
  const affected = [...affectedSince(history, state, sender.held, moment), ...partners];
  const proxy = proxyFor(state, sender, must(trials[0]).player);
  const asks = strangers(draft, sender).filter((player) => affected.includes(player));
  return ask(draft, sender, { kind: 'amend', moment, actions, partners, ...proxy }, asks);
};

const order: Handler<'order' | 'cancel-order'> = (draft, { type, player, order }, sender) => {
  const { state, history } = draft;
  const denial = notHeld(sender, player);
  if (denial) return denial;
  const orders = must(state.seats[player]).orders.filter((standing) => slotOf(standing.order) !== slotOf(order));
  if (type === 'order') {
    if (!mayOrder(history.game, player, order)) return { objection: 'bad-order' };
    if (order.kind === 'run' && !state.help.routes) return { objection: 'help-is-off' };
    orders.push({ order, acted: 0, given: history.entry, stopped: null });
  }
  draft.state = withSeat(state, player, { orders });
  if (type === 'order') settle(draft);
  return undefined;
};

const seat: Handler<'seat'> = (draft, { player, ...change }, sender) => {
  const denial = notHeld(sender, player);
  if (denial) return denial;
  if (change.bot && isPhysical(draft.history.game)) return NO_MAP;
  const was = must(draft.state.seats[player]);
  const { bot = was.bot, proxies = was.proxies, passesByHand = was.passesByHand } = change;
  const others = everybody(draft.state).filter((other) => other !== player && proxies.includes(other));
  draft.state = withSeat(draft.state, player, { bot, proxies: others, passesByHand });
  if (!bot !== !was.bot) {
    // Whoever sits down is not bound by the offers of the one before, and a bot takes no part in an amendment.
    const lapses = (proposal: Proposal) =>
      proposal.kind === 'deal'
        ? proposal.by === player
        : proposal.kind === 'amend'
          ? proposal.partners.includes(player)
          : endsPlay(proposal);
    update(draft, { proposals: draft.state.proposals.filter((proposal) => !lapses(proposal)) });
    if (bot) waive(draft, [player]);
  }
  settle(draft);
  return undefined;
};

const resign: Handler<'resign'> = (draft, command, sender) => {
  const { state, history } = draft;
  const { player = speakerOf(state, history, sender.held) } = command;
  const bot = isPhysical(history.game) ? null : (command.bot ?? 'club');
  const denial = history.game.ending ? FINISHED : notHeld(sender, player);
  if (denial) return denial;
  draft.state = withSeat(state, player, { orders: [] });
  update(draft, { resigned: [...new Set([...(state.resigned ?? []), player])] });
  return seat(draft, { type: 'seat', player, bot, proxies: [] }, sender);
};

const HANDLERS: { readonly [T in CommandType]: Handler<T> } = {
  move,
  undo,
  redo(draft, _command, sender) {
    if (!mayRedo(draft, sender.held)) return { objection: 'nothing-to-redo' };
    redo(draft, speakerOf(draft.state, draft.history, sender.held));
    return undefined;
  },
  amend,
  restore,
  order,
  'cancel-order': order,
  seat,
  end: (draft, _command, sender) => end(draft, sender),
  close: (draft, { closing }, sender) =>
    draft.history.game.ending ? FINISHED : ask(draft, sender, { kind: 'close', closing }, strangers(draft, sender)),
  resign,
  help: (draft, { help }, sender) =>
    isPhysical(draft.history.game) ? NO_MAP : ask(draft, sender, { kind: 'help', help }, strangers(draft, sender)),
  'run-out': (draft, _command, sender) =>
    canRunOut(draft.history.game)
      ? ask(draft, sender, { kind: 'run-out' }, strangers(draft, sender))
      : { objection: 'cannot-run-out' },
  'stop-run-out'(draft) {
    update(draft, { runningOut: false });
    return undefined;
  },
  answer(draft, { proposal: id, player, agree }, { held }) {
    const proposal = draft.state.proposals.find((each) => each.id === id);
    if (!proposal?.waitingFor.includes(player)) return { objection: 'no-proposal' };
    if (!answersFor(draft.state, held, proposal).includes(player)) return { objection: 'not-your-seat', player };
    answer(draft, proposal, player, agree);
    return undefined;
  },
  withdraw(draft, { proposal: id }, { held }) {
    const proposal = draft.state.proposals.find((each) => each.id === id);
    if (!proposal) return { objection: 'no-proposal' };
    const { by } = proposal;
    if (![...held, ...movesFor(draft.state, held)].includes(by)) return { objection: 'not-your-seat', player: by };
    drop(draft, proposal);
    return undefined;
  },
};

/** Carries out a command, if it is the sender's to give. A denial changes nothing. */
export function perform<T extends CommandType>(
  draft: MatchDraft,
  command: Command<T>,
  sender: Sender,
): Denial | undefined {
  const held = sender.held.filter((player) => draft.state.seats[player]);
  const handler: Handler<T> = HANDLERS[command.type];
  return held.length > 0 ? handler(draft, command, { ...sender, held }) : { objection: 'no-seat' };
}

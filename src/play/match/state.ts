import { isLevel, type Level } from '../../bots/level.ts';
import { must, type Action, type PlayerId } from '../../engine/index.ts';
import type { Note, Save } from '../../records/index.ts';
import type { History } from '../history/history.ts';
import type { StandingOrder } from '../orders/order.ts';

export interface Seat {
  readonly bot: Level | null;
  /** The players who have leave to move for this one. */
  readonly proxies: readonly PlayerId[];
  /** Whether the game waits for this player even where a pass is the only move. */
  readonly passesByHand: boolean;
  readonly orders: readonly StandingOrder[];
}

/** What the table may tell its players. */
export interface Help {
  /** The best run, wherever it is shown or made for a player. */
  readonly routes: boolean;
  /** A bot's advice. */
  readonly hints: boolean;
}

/** The last set of operating rounds: by its number, or the one that is under way at a time, in ms since 1970. */
export type Closing = { readonly set: number } | { readonly at: number };

/** Something that other players must agree to. */
export type Motion =
  | { readonly kind: 'deal'; readonly action: Action; readonly proxy?: PlayerId }
  | { readonly kind: 'undo'; readonly to: number }
  | {
      readonly kind: 'amend';
      readonly moment: number;
      readonly actions: readonly Action[];
      readonly proxy?: PlayerId;
      /** The other side, where the new move is a deal. */
      readonly partners: readonly PlayerId[];
    }
  | { readonly kind: 'restore'; readonly line: number }
  | { readonly kind: 'help'; readonly help: Help }
  /** The rules have skipped players who make their sole passes by hand. An answer is such a pass, and is in no log. */
  | { readonly kind: 'skip' }
  /** After an undo the bots wait, so that it can be redone. An answer from anybody at the table sets them going. */
  | { readonly kind: 'wait' }
  | { readonly kind: 'run-out' }
  | { readonly kind: 'close'; readonly closing: Closing | null }
  | { readonly kind: 'end' };

export type Proposal = Motion & {
  /** An answer names it, so that nobody agrees to one offer while reading another. */
  readonly id: number;
  readonly by: PlayerId;
  readonly waitingFor: readonly PlayerId[];
  readonly agreed: readonly PlayerId[];
};

/** All that a match knows beside its log. It is plain JSON, and is replaced whenever it changes. */
export interface MatchState {
  readonly seats: readonly Seat[];
  readonly help: Help;
  /** At most one of each kind. */
  readonly proposals: readonly Proposal[];
  /** How many proposals there have been. */
  readonly proposed: number;
  /** The latest proposal, if it was turned down and nothing has happened since. `price` is a bot's counter-offer. */
  readonly declined: { readonly proposal: Proposal; readonly by: PlayerId; readonly price?: number } | null;
  /** The deals that have been turned down in this step. */
  readonly refused: readonly Action[];
  readonly runningOut: boolean;
  readonly closing?: Closing | null;
  /** In the order in which they did so. */
  readonly resigned?: readonly PlayerId[];
  /** Whoever sees the state sees them, so a server keeps none. */
  readonly notes?: readonly Note[];
}

/** A match while it is being changed. */
export interface MatchDraft {
  readonly history: History;
  state: MatchState;
}

export function update(draft: MatchDraft, change: Partial<MatchState>): void {
  draft.state = { ...draft.state, ...change };
}

export interface Arrangements {
  /** By seat. */
  readonly bots?: readonly (Level | null)[];
  readonly help?: Help;
}

export const ALL_HELP: Help = { routes: true, hints: true };

export const newState = (players: number, { bots = [], help = ALL_HELP }: Arrangements = {}): MatchState => ({
  seats: Array.from({ length: players }, (_, seat) => ({
    bot: bots[seat] ?? null,
    proxies: [],
    passesByHand: false,
    orders: [],
  })),
  help,
  proposals: [],
  proposed: 0,
  declined: null,
  refused: [],
  runningOut: false,
});

/** A person takes the seat of a bot that this release does not have. */
export const botsOf = ({ bots = [] }: Save): (Level | null)[] => bots.map((bot) => (bot && isLevel(bot) ? bot : null));

/** A save that opens again with the bots that sit at the table now, and with its notes. */
export function withState({ bots: _bots, notes: _notes, ...save }: Save, { seats, notes }: MatchState): Save {
  const bots = seats.map(({ bot }) => bot);
  return { ...save, ...(bots.some(Boolean) && { bots }), ...(notes?.[0] && { notes }) };
}

/** The state without the standing orders of anybody but the holder of these seats. */
export const stateFor = (state: MatchState, held: readonly PlayerId[]): MatchState => ({
  ...state,
  seats: state.seats.map((seat, player) => (held.includes(player) ? seat : { ...seat, orders: [] })),
});

export const withSeat = (state: MatchState, player: PlayerId, change: Partial<Seat>): MatchState => ({
  ...state,
  seats: state.seats.map((seat, each) => (each === player ? { ...seat, ...change } : seat)),
});

export const isBot = (state: MatchState, player: PlayerId): boolean => Boolean(state.seats[player]?.bot);

/** Whether the game waits for a player's pass even where he has no other move. */
export const passesByHand = (state: MatchState, player: PlayerId): boolean =>
  state.seats[player]?.passesByHand === true && !isBot(state, player) && !state.runningOut;

export const everybody = (state: MatchState): PlayerId[] => state.seats.map((_, player) => player);

/** The players for whom the holder of some seats may move: his own and those who gave him leave, but no bot. */
export const movesFor = (state: MatchState, held: readonly PlayerId[]): PlayerId[] =>
  state.seats.flatMap(({ bot, proxies }, player) =>
    !bot && (held.includes(player) || proxies.some((proxy) => held.includes(proxy))) ? [player] : [],
  );

/** The one of his seats that speaks for him: the one that is awaited, if he has it. */
export function speakerOf(state: MatchState, { decision }: History, held: readonly PlayerId[]): PlayerId {
  const people = held.filter((player) => !isBot(state, player));
  return people.find((player) => player === decision?.awaited) ?? people[0] ?? must(held[0]);
}

/** The players for whom he may answer a proposal. Leave to move for another is no leave to accept one's own offer. */
export function answersFor(state: MatchState, held: readonly PlayerId[], proposal: Proposal): PlayerId[] {
  if (proposal.kind === 'wait') return held.length > 0 ? [...proposal.waitingFor] : [];
  const isOwn = held.includes(('proxy' in proposal ? proposal.proxy : undefined) ?? proposal.by);
  const players = movesFor(state, held).filter((player) => !isOwn || held.includes(player));
  return proposal.waitingFor.filter((player) => players.includes(player));
}

/** Whether it would bring the game to its end. Nobody's silence is taken for consent to that. */
export const endsPlay = ({ kind }: Motion): boolean => kind === 'end' || kind === 'run-out' || kind === 'close';

/** Whether bots and orders wait for it. Any move makes it lapse; the others but `close` lapse once a person moves. */
export const holdsPlay = (motion: Motion): boolean => motion.kind !== 'help' && !endsPlay(motion);

export const isHeld = (state: MatchState): boolean => state.proposals.some(holdsPlay);

export const proposalOf = <Kind extends Motion['kind']>({ proposals }: MatchState, kind: Kind) =>
  proposals.find((proposal): proposal is Proposal & { kind: Kind } => proposal.kind === kind);

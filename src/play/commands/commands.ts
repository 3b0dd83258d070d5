import type { Level } from '../../bots/level.ts';
import type { Action, PlayerId, Refusal } from '../../engine/index.ts';
import type { Order } from '../orders/order.ts';
import type { Closing, Help } from '../match/state.ts';

/** What each kind of command says. Moments count live moves. */
export interface CommandFields {
  /** One move, or several as a whole. One that needs consent becomes a proposal. */
  move: { actions: readonly Action[] };
  answer: { proposal: number; player: PlayerId; agree: boolean };
  withdraw: { proposal: number };
  /** Back to a moment, or else to before the sender's last move or amendment. */
  undo: { to?: number };
  redo: object;
  /** Makes other actions in place of the move that was made at a moment, and replays the later ones. */
  amend: { moment: number; actions: readonly Action[] };
  /** Brings back the line of play that ends with the move of this number. */
  restore: { line: number };
  'run-out': object;
  'stop-run-out': object;
  /** Proposes to end the game as it stands, in or out of turn. */
  end: object;
  /** Proposes a last set of operating rounds, or to play on after all. */
  close: { closing: Closing | null };
  /** The player is placed last, whatever becomes of his seat, which a bot plays on where there is a map. */
  resign: { player?: PlayerId; bot?: Level };
  help: { help: Help };
  /** Gives an order, or sets a stopped one going again. */
  order: { player: PlayerId; order: Order };
  'cancel-order': { player: PlayerId; order: Order };
  seat: { player: PlayerId; bot?: Level | null; proxies?: readonly PlayerId[]; passesByHand?: boolean };
}

export type CommandType = keyof CommandFields;

/** Everything that a player can ask of a match. */
export type Command<T extends CommandType = CommandType> = { [K in T]: Readonly<{ type: K } & CommandFields[K]> }[T];

export interface SendOptions {
  /** The revenue of the best run, where it has been searched for already. */
  readonly best?: number;
}

/** Who sends a command, and what is known about it. */
export interface Sender extends SendOptions {
  /** The seats that he holds, those that he has handed to a bot included. */
  readonly held: readonly PlayerId[];
  /** He speaks for the whole table, bots included, as a script does. His moves wait for nobody. */
  readonly unopposed?: boolean;
  /** Players who have been away so long that only a deal or the end of the game still needs their consent. */
  readonly absent?: readonly PlayerId[];
  /** Those of the absent whose seats nobody holds. They are not asked about the end either. */
  readonly vacant?: readonly PlayerId[];
}

type DenialCode =
  | 'no-seat'
  | 'not-your-seat'
  | 'bot-seat'
  | 'one-at-a-time'
  | 'already-refused'
  | 'no-proposal'
  | 'proposal-pending'
  | 'pass-awaited'
  | 'nothing-to-undo'
  | 'nothing-to-redo'
  | 'no-such-moment'
  | 'no-such-line'
  | 'amend-needs-consent'
  | 'too-many-amendments'
  | 'cannot-run-out'
  | 'bad-order'
  | 'help-is-off'
  | 'needs-map'
  | 'finished'
  | 'in-sandbox'
  // For a game that is kept elsewhere.
  | 'unconfirmed'
  | 'overtaken'
  | 'unreachable';

/** Why a command is turned down: by a rule of the game, or else by the table. */
export type Denial = Refusal | { readonly objection: DenialCode; readonly player?: PlayerId };

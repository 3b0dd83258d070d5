import type { Action, Choice, Decision, Game, PlayerId } from '../engine/index.ts';
import type { Chance } from './chance.ts';

/** What a bot is told when the game waits for it. The game must be left as it is: try moves on a `copyGame`. */
export interface Turn {
  readonly game: Game;
  readonly player: PlayerId;
  readonly decision: Decision;
  /** The choices that are this player's, without the deals that were turned down in this step. */
  readonly choices: readonly Choice[];
  readonly chance: Chance;
  /** Scales whatever the bot spends on searching; 1 is full strength. */
  readonly effort: number;
}

/** Another player's move that needs this player's consent. */
export interface Offer {
  readonly game: Game;
  readonly player: PlayerId;
  readonly action: Action;
}

/** A computer player. It keeps nothing between calls, so one seed always gives one game. */
export interface Bot {
  /** An action from one of the choices. Nothing asks for the plain move: the best run, a pass, or what is forced. */
  move(turn: Turn): Action | undefined;
  /** A bot without it turns down every deal. */
  consents?(offer: Offer): boolean;
  /** The price at which it would agree to a deal that it has turned down. */
  counterOffer?(offer: Offer): number | undefined;
}

/** The actions of one move, to be applied in order. Only a run has several: an answer for each car comes first. */
export interface BotMove {
  readonly actions: readonly Action[];
  /** For a run, its revenue. Given to `apply`, it spares a second search. */
  readonly best?: number;
}

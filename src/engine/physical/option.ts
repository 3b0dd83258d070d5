import type { Corporation, Game, Setup } from '../game/state.ts';
import type { CompanyId, PlayerId, TrainId } from '../game/ids.ts';
import type { ActionType } from '../moves/actions.ts';
import type { Funding } from '../shares/buying.ts';

/** The option that every title has: the map is on the players' table, and the game keeps only the money and the rest. */
export const PHYSICAL_BOARD = 'physical_board';

export const isPhysical = ({ setup }: { readonly setup: Pick<Setup, 'options'> }): boolean =>
  setup.options[PHYSICAL_BOARD] === true;

/** What a family adds to a game on a physical board. Its titles need nothing of their own. */
export interface PhysicalRules {
  readonly funding: Funding;
  /** Its own kinds of move that are made on the map. */
  readonly mapMoves?: readonly ActionType[];
  /** What a private's use on the map takes off the charter. `moves` are the kinds of move that it could have made. */
  onUse?(owner: Corporation, moves: readonly ActionType[]): void;
  /** Whether a run also pays the treasury something, whatever the dividend. */
  carriesMail?(game: Game, corporation: Corporation): boolean;
  /** The train whose earnings may get a dividend of their own. */
  earnsApart?(game: Game, corporation: Corporation): TrainId | undefined;
  /** Where players can owe anything. */
  setOwed?(game: Game, player: PlayerId, amount: number): void;
  /** Whether a deal of several moves is under way, whose terms a correction could undo. */
  isMidMove?(game: Game): boolean;
  /** False for a lot that its buyer does not keep as a card. */
  isKept?(game: Game, lot: CompanyId): boolean;
  /** Where the lots lie in shuffled piles: brings the rest of the game into line with `game.lots`. */
  redeal?(game: Game): void;
}

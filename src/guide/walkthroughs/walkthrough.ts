import type { Action, CorporationId, GameRequest, PlayerId } from '../../engine/index.ts';

/** The opening of a game, told in steps. */
export interface Walkthrough {
  readonly request: GameRequest;
  /** The player and the corporations whose figures are followed. */
  readonly hero: PlayerId;
  readonly followed: readonly CorporationId[];
  /** A step without a move tells of something that the move before it caused. */
  readonly steps: readonly (readonly Action[])[];
}

export const PLAYERS = ['G1', 'G2', 'G3', 'G4'];

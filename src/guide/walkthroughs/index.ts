import type { Action, CorporationId, GameRequest, PlayerId } from '../../engine/index.ts';
import type { Guided } from '../titles.ts';
import { moves1822CA } from '../../titles/1822ca/guide/walkthrough.ts';
import { moves1830 } from '../../titles/1830/guide/walkthrough.ts';

/** The opening of a game, told in steps. */
export interface Walkthrough {
  readonly request: GameRequest;
  /** The player and the corporations whose figures are followed. */
  readonly hero: PlayerId;
  readonly followed: readonly CorporationId[];
  readonly steps: readonly (readonly Action[])[];
}

const players = ['G1', 'G2', 'G3', 'G4'];

export const WALKTHROUGHS: Readonly<Record<Guided, Walkthrough>> = {
  '1830': { request: { title: '1830', players, seed: 1830 }, hero: 1, followed: ['B&O'], steps: moves1830 },
  '1822CA': { request: { title: '1822CA', players, seed: 61 }, hero: 0, followed: ['14', 'GWR'], steps: moves1822CA },
};

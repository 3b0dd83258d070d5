import type { CompanyId, CorporationId, Party, PlayerId } from '../game/ids.ts';

/** Where a train card can lie: on a charter, or in the depot, the open market or the box. */
export type TrainPlace = { readonly corporation: CorporationId } | 'depot' | 'pool' | 'box';

/** What each kind of correction says the cardboard shows. */
export interface CorrectionFields {
  /** The bank pays or takes the difference. */
  cash: { party: Party; cash: number };
  owed: { player: PlayerId; amount: number };
  /** `shares` are by seat, and whatever is left over is unsold. Among equal holders, `president` says who it is. */
  holdings: { corporation: CorporationId; shares: readonly number[]; pool: number; president?: PlayerId };
  price: { corporation: CorporationId; row: number; column: number };
  train: { name: string; from: TrainPlace; to: TrainPlace };
  stations: { corporation: CorporationId; stations: number };
  /** Without an owner, it closes. */
  owner: { company: CompanyId; owner: Party | null };
  order: { order: readonly PlayerId[] };
  /** The unsold lots, in the order in which they come up. */
  lots: { lots: readonly CompanyId[] };
  // The rest only sets up a position.
  phase: { phase: string };
  /** How many cards have left the pile of this train. */
  depot: { name: string; gone: number };
  start: { corporation: CorporationId; par: number; floated: boolean; turns: number };
}

export type CorrectionKind = keyof CorrectionFields;

export type Correction<K extends CorrectionKind = CorrectionKind> = {
  [Each in K]: Readonly<{ what: Each } & CorrectionFields[Each]>;
}[K];

/** The round with which a typed position goes on. */
export interface Resumption {
  readonly stockRound: number;
  /** Without it, that stock round begins. With `done`, the privates have paid and those corporations have operated. */
  readonly operating?: { readonly number: number; readonly of: number; readonly done?: readonly CorporationId[] };
}

/** Several times what the largest title's position takes. */
export const MOST_CORRECTIONS = 1000;

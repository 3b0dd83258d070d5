import type { Action, CompanyId, CorporationId, HexId } from '../engine/index.ts';
import type { Chance } from './chance.ts';

/** The figures that each reason gives. Sums are whole dollars. A family declares its own here. */
export interface ReasonFields {
  plain: object;
  'lot-worth': { company: CompanyId; worth: number };
  'lot-pays': { company: CompanyId; price: number; income: number };
  'share-earns': { corporation: CorporationId; price: number; income: number };
  'share-promises': { corporation: CorporationId; cash: number; price: number };
  'takes-presidency': { corporation: CorporationId; cash: number };
  'guards-presidency': { corporation: CorporationId; cash: number };
  launches: { corporation: CorporationId; cash: number; price: number };
  'funds-launch': { corporation: CorporationId };
  'funds-share': { corporation: CorporationId };
  dumps: { corporation: CorporationId; bill: number };
  'escapes-dump': { corporation: CorporationId; bill: number };
  'share-falls': { corporation: CorporationId; price: number; income: number };
  'cheapest-sale': object;
  'averts-bankruptcy': object;
  'shares-dear': object;
  'keeps-for-train': { bill: number };
  'track-earns': { gain: number };
  'track-plans': { gain: number };
  'track-leads': { hex: HexId; tiles: number };
  'track-useless': object;
  'stays-routeless': object;
  'station-earns': { gain: number };
  'station-guards': { loss: number };
  'station-blocks': { loss: number };
  'station-kept': object;
  'best-run': { revenue: number };
  pays: { income: number; price: number };
  saves: { cash: number };
  'saves-to-build': { cost: number; gain: number };
  'train-needed': object;
  'train-rusts': { train: string };
  'train-earns': { gain: number };
  'train-lasts': object;
  'train-hastens': object;
  'train-moves': { corporation: CorporationId };
  'trains-dear': object;
  'train-not-due': object;
  'weakest-train': object;
  'private-pays': { price: number };
  'free-power': object;
}

export type ReasonCode = keyof ReasonFields;

/** Why a move is good. Each code has a sentence in the `advice` messages, which the figures fill in. */
export interface Reason {
  readonly code: ReasonCode;
  readonly figures: Readonly<Record<string, string | number>>;
}

export function because<C extends ReasonCode>(
  code: C,
  ...[fields]: object extends ReasonFields[C] ? [] : [ReasonFields[C]]
): Reason {
  const figures: Record<string, string | number> = {};
  Object.assign(figures, fields);
  for (const name in figures) if (typeof figures[name] === 'number') figures[name] = Math.round(figures[name]);
  return { code, figures };
}

/** A move that has been weighed. Its value is what it gains over doing nothing, in dollars. */
export interface Option {
  readonly action: Action;
  readonly value: number;
  readonly reason: Reason;
}

/** Best first. Among equals the earlier stays first. */
export const ranked = <T extends { readonly value: number }>(options: readonly T[]): T[] =>
  options.toSorted((a, b) => b.value - a.value);

/** How much chance may add to a good move's value, so that no two seeds give one game. */
const NOISE = 0.15;

/** The best option, or one that is nearly as good. */
export const chosen = (options: readonly Option[], chance: Chance): Option | undefined =>
  bestBy(options, ({ value }) => (value > 0 ? value * (1 + NOISE * chance.fraction()) : value));

export const best = (options: readonly Option[]): Action | undefined => bestBy(options, ({ value }) => value)?.action;

export function bestBy<T>(items: Iterable<T>, valueOf: (item: T) => number): T | undefined {
  let found: T | undefined;
  let most = -Infinity;
  for (const item of items) {
    const value = valueOf(item);
    if (found === undefined || value > most) [found, most] = [item, value];
  }
  return found;
}

/** The first item with each key. */
export function distinct<T>(items: readonly T[], keyOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => seen.size < seen.add(keyOf(item)).size);
}

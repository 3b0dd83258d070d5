import type { CompanyId, CorporationId, HexId } from '../../engine/index.ts';

/** The parts of the table that a lesson can point at. */
export type Part =
  'decision' | 'map' | 'market' | 'holdings' | 'players' | 'lots' | 'trains' | 'tiles' | 'log' | 'order';

/** Something that lights up wherever it appears. */
export type Subject =
  | { readonly corporation: CorporationId }
  | { readonly company: CompanyId }
  | { readonly hex: HexId }
  | { readonly part: Part };

export const keyOf = (subject: Subject): string => Object.entries(subject).flat().join(':');

/** Spread on an element that stands for the subject: pointing at one of them lights them all. */
export const about = (subject: Subject) => ({ 'data-about': keyOf(subject) });

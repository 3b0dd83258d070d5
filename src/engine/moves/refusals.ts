import type { Range } from './choices.ts';
import type { RefusalCode } from './refusal-codes.ts';

export type { RefusalCode };

/** Why a move is illegal: a code, the figures that its sentence needs, and the rule. */
export interface Refusal {
  readonly code: RefusalCode;
  readonly rule: string;
  readonly figures: Readonly<Record<string, string | number>>;
}

const NO_FIGURES = {};

export const refuse = (code: RefusalCode, rule: string, figures: Refusal['figures'] = NO_FIGURES): Refusal => ({
  code,
  rule,
  figures,
});

export const isRefusal = (value: object): value is Refusal => (value as Partial<Refusal>).code !== undefined;

export const refuseUnknown = (
  what: 'hex' | 'tile' | 'rotation' | 'corporation' | 'party',
  id: string | number,
): Refusal => refuse('unknown', 'F4', { what, id });

export function refuseRange(amount: number, { min, max }: Range, rule: string): Refusal | undefined {
  if (!Number.isInteger(amount)) return refuse('not-whole', 'C10.1');
  if (amount >= min && amount <= max) return undefined;
  if (min === max) return refuse('wrong-price', rule, { price: min });
  return amount < min ? refuse('too-little', rule, { min }) : refuse('too-much', rule, { max });
}

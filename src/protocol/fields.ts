import * as z from 'zod';
import { TABLE_LEVELS } from '../bots/level.ts';
import { LIMITS } from './limits.ts';
import { lookOf, NOT_ON_A_LINE } from './names.ts';

const NOT_IN_A_TEXT = /(?![\t\n\r])[\p{Cc}\p{Cs}]/u;

export const line = (longest: number) =>
  z
    .string()
    .trim()
    .max(longest)
    .refine((value) => !NOT_ON_A_LINE.test(value), 'must be one line of plain text');

export const text = (longest: number) =>
  z
    .string()
    .max(longest)
    .refine((value) => !NOT_IN_A_TEXT.test(value), 'must be plain text');

export const name = line(LIMITS.name).refine((value) => lookOf(value) !== '', 'must have a visible character');
export const id = z.string().regex(/^[\w-]{1,64}$/);
export const titleId = z.string().regex(/^[\w-]{1,40}$/);
export const count = z
  .int()
  .min(0)
  .max(2 ** 31 - 1);
export const countInUrl = z.coerce.number<number>().pipe(count);
export const seatNumber = z.int().min(0).max(LIMITS.seats);
export const time = z.int().describe('Milliseconds since 1970, by the server’s clock.');
export const locale = z.enum(['en', 'it']);
export const level = z.enum(TABLE_LEVELS);
export const nothing = z.object({});

/** A value of the engine's, which the API passes on as it is. */
export const opaque = <T>(description: string) => z.unknown().describe(description) as z.ZodType<T>;

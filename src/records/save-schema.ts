import * as z from 'zod/mini';
import { listOf, MOST_ROUTES } from './list-schema.ts';
import type { Action, StepName } from '../engine/index.ts';
import { SAVE_VERSION, type Entry } from './save.ts';

const id = z.string();
const whole = z.int();
const flag = z.optional(z.literal(true));
const by = z.union([whole, id]);

const action = <T extends string, Fields extends z.core.$ZodShape>(type: T, fields: Fields) =>
  z.object({ type: z.literal(type), by, power: z.optional(id), ...fields });

const route = z.object({
  train: id,
  path: listOf(id),
  irregular: flag,
  stated: z.optional(whole),
  legs: z.optional(listOf(listOf(id))),
});

export const actionSchema: z.ZodMiniType<Action> = z.discriminatedUnion('type', [
  // The engine refuses a step that is not the one waiting, whatever its name.
  action('pass', { step: z.custom<StepName>((step) => typeof step === 'string') }),
  action('bid', { company: id, price: whole }),
  action('buy-company', { company: id, price: whole, withShare: flag }),
  action('par', { corporation: id, price: whole }),
  action('buy-share', { corporation: id, from: z.enum(['ipo', 'pool']) }),
  action('sell-shares', { corporation: id, shares: whole }),
  action('repay', { amount: whole }),
  action('lay-tile', { hex: id, tile: id, rotation: whole, secondPower: z.optional(id) }),
  action('place-station', { hex: id, city: whole }),
  action('mark-hex', { hex: id }),
  action('choose', { option: id }),
  action('attach', { car: id, train: z.nullable(id) }),
  action('run', { routes: listOf(route, MOST_ROUTES) }),
  action('dividend', { kind: z.enum(['payout', 'half', 'withhold']), train: z.optional(id) }),
  action('buy-train', { train: id, name: id, price: whole, tradeIn: z.optional(id) }),
  action('convert-train', { train: id }),
  action('discard-train', { train: id }),
  action('bankrupt', {}),
  action('acquire-minor', { minor: id }),
  action('pay-for-minor', { shares: whole }),
  action('settle-station', { fate: z.enum(['replace', 'exchange', 'remove']) }),
  action('issue', { shares: whole }),
  action('redeem', { shares: whole }),
  action('end-game', {}),
]);

const pair = z.tuple([whole, whole]);
const moveEntry = z.object({
  number: whole,
  action: actionSchema,
  automatic: flag,
  via: z.optional(z.enum(['bot', 'order', 'run-out'])),
  proxy: z.optional(whole),
  agreed: z.optional(listOf(whole)),
});
const undoEntry = z.object({ number: whole, undoTo: whole, by: z.optional(whole), amends: z.optional(pair) });
const redoEntry = z.object({ number: whole, redo: z.literal(true) });
const restoreEntry = z.object({ number: whole, restore: whole, by: z.optional(whole) });
const repeatEntry = z.object({ number: whole, repeat: pair });

export const entrySchema: z.ZodMiniType<Entry> = z.union([moveEntry, undoEntry, redoEntry, restoreEntry, repeatEntry]);

/** The schema for the kind of entry that this seems to be, so that a fault is named by its own field. */
export function entrySchemaFor(entry: unknown): z.ZodMiniType<Entry> {
  if (typeof entry !== 'object' || entry === null) return moveEntry;
  if ('undoTo' in entry) return undoEntry;
  if ('restore' in entry) return restoreEntry;
  if ('repeat' in entry) return repeatEntry;
  return 'redo' in entry ? redoEntry : moveEntry;
}

const isFlags = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && Object.values(value).every((flag) => typeof flag === 'boolean');

export const setupSchema = z.object({
  title: id,
  revision: whole,
  players: listOf(z.string()),
  options: z.custom<Record<string, boolean>>(isFlags),
  seed: whole,
  followSite: z.boolean(),
});

/** A save, with its log still unread, so that a bad entry does not cost the ones before it. */
export const saveSchema = z.object({
  format: z.literal('binario'),
  version: z.literal(SAVE_VERSION),
  setup: setupSchema,
  imported: whole,
  log: z.custom<unknown[]>(Array.isArray),
});

import * as z from 'zod/mini';
import { compiledAfter } from './compiled-schema.ts';
import { listOf, MOST_ROUTES } from './list-schema.ts';
import { listTitles, MOST_CORRECTIONS, roomOf } from '../engine/index.ts';
import type { Action, ActionType, CorrectionKind, StepName, Title } from '../engine/index.ts';
import { MAX_NOTE_LENGTH, MAX_NOTES } from './notes.ts';
import { SAVE_VERSION, type Entry } from './save.ts';

const id = z.string();
const whole = z.int();
const flag = z.optional(z.literal(true));
const by = z.union([whole, id]);

export type ActionSchema = z.ZodMiniType<Action> & z.core.$ZodTypeDiscriminable;

export const action = <T extends ActionType, Fields extends z.core.$ZodShape>(type: T, fields: Fields) =>
  z.object({ type: z.literal(type), by, power: z.optional(id), ...fields });

const route = z.object({
  train: id,
  path: listOf(id),
  irregular: flag,
  repeatsBonus: flag,
  stated: z.optional(whole),
  legs: z.optional(listOf(listOf(id))),
});

// The engine refuses a step that is not the one waiting, whatever its name.
const step = z.custom<StepName>((name) => typeof name === 'string');

const change = <K extends CorrectionKind, Fields extends z.core.$ZodShape>(what: K, fields: Fields) =>
  z.object({ what: z.literal(what), ...fields });

const trainPlace = z.union([z.enum(['depot', 'pool', 'box']), z.object({ corporation: id })]);

const correction = z.discriminatedUnion('what', [
  change('cash', { party: by, cash: whole }),
  change('owed', { player: whole, amount: whole }),
  change('holdings', { corporation: id, shares: listOf(whole), pool: whole, president: z.optional(whole) }),
  change('price', { corporation: id, row: whole, column: whole }),
  change('train', { name: id, from: trainPlace, to: trainPlace }),
  change('stations', { corporation: id, stations: whole }),
  change('owner', { company: id, owner: z.nullable(by) }),
  change('order', { order: listOf(whole) }),
  change('lots', { lots: listOf(id, MOST_CORRECTIONS) }),
  change('phase', { phase: id }),
  change('depot', { name: id, gone: whole }),
  change('start', { corporation: id, par: whole, floated: z.boolean(), turns: whole }),
]);

const resumption = z.object({
  stockRound: whole,
  operating: z.optional(z.object({ number: whole, of: whole, done: z.optional(listOf(id)) })),
});

const CORE_ACTIONS = [
  action('pass', { step }),
  action('bid', { company: id, price: whole, irregular: flag }),
  action('buy-company', { company: id, price: whole, withShare: flag }),
  action('par', { corporation: id, price: whole }),
  action('buy-share', { corporation: id, from: z.enum(['ipo', 'pool']), irregular: flag }),
  action('sell-shares', { corporation: id, shares: whole }),
  action('lay-tile', {
    hex: id,
    tile: id,
    rotation: whole,
    secondPower: z.optional(id),
    morePowers: z.optional(listOf(id)),
  }),
  action('place-station', { hex: id, city: whole }),
  action('attach', { car: id, train: z.nullable(id) }),
  action('run', { routes: listOf(route, MOST_ROUTES) }),
  action('dividend', { kind: z.enum(['payout', 'half', 'withhold']), train: z.optional(id) }),
  action('buy-train', { train: id, name: id, price: whole, tradeIn: z.optional(id) }),
  action('discard-train', { train: id }),
  action('bankrupt', {}),
  action('end-game', {}),
  action('pay-track', { cost: whole }),
  action('pay-station', { cost: whole }),
  action('declare-run', { revenue: whole, mail: z.optional(whole), apart: z.optional(whole) }),
  action('answer', { step, yes: z.boolean() }),
  action('use-private', { closes: z.boolean() }),
  action('correct', { changes: listOf(correction, MOST_CORRECTIONS), resume: z.optional(resumption) }),
] as const;

const pair = z.tuple([whole, whole]);

function actionSchemaOf(titles: readonly Title[]): z.ZodMiniType<Action> {
  const own = new Set(titles.flatMap((title) => roomOf(title, 'record').actions ?? []));
  return z.discriminatedUnion('type', [...CORE_ACTIONS, ...own]);
}

/** An action of any title that is registered when it is first used. */
export const actionSchema: z.ZodMiniType<Action> = z.lazy(() => actionSchemaOf(listTitles()));

const moveEntry = (action: z.ZodMiniType<Action>) =>
  z.object({
    number: whole,
    action,
    automatic: flag,
    via: z.optional(z.enum(['bot', 'order', 'run-out'])),
    proxy: z.optional(whole),
    agreed: z.optional(listOf(whole)),
  });
const undoEntry = z.object({ number: whole, undoTo: whole, by: z.optional(whole), amends: z.optional(pair) });
const redoEntry = z.object({ number: whole, redo: z.literal(true) });
const restoreEntry = z.object({ number: whole, restore: whole, by: z.optional(whole) });
const repeatEntry = z.object({ number: whole, repeat: pair });

/** The moves of several games. */
const MOVES_TO_COMPILE = 5000;

const moveSchemas = new WeakMap<Title, () => z.ZodMiniType<Entry>>();

/** Gives the schema for the kind of entry that one seems to be, so that a fault is named by its own field. */
export function entrySchemasOf(title: Title): (entry: unknown) => z.ZodMiniType<Entry> {
  const move = moveSchemas.get(title) ?? compiledAfter(MOVES_TO_COMPILE, moveEntry(actionSchemaOf([title])));
  moveSchemas.set(title, move);
  return (entry) => {
    if (typeof entry !== 'object' || entry === null) return move();
    if ('undoTo' in entry) return undoEntry;
    if ('restore' in entry) return restoreEntry;
    if ('repeat' in entry) return repeatEntry;
    return 'redo' in entry ? redoEntry : move();
  };
}

const isFlags = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && Object.values(value).every((flag) => typeof flag === 'boolean');

const setupSchema = z.object({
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
  bots: z.optional(listOf(z.nullable(z.string().check(z.maxLength(40))))),
  notes: z.optional(listOf(z.object({ move: whole, text: z.string().check(z.maxLength(MAX_NOTE_LENGTH)) }), MAX_NOTES)),
  log: z.custom<unknown[]>(Array.isArray),
});

import { validate } from 'zod/mini';
import { must } from '../../engine/index.ts';
import { refuseTo } from '../opened.ts';
import type { RecordRoom } from '../room.ts';
import { badField, isProblem, problem, type Problem } from '../problem.ts';
import { UndoStack } from '../undo-stack.ts';
import { moveSchemaOf, type SiteMove } from './schema.ts';

/** One live action of a record, or one of its auto actions. */
export interface Item {
  /** The id of the action, or of the parent of an auto action. */
  readonly at: number;
  readonly auto: boolean;
  /** None for chat and standing orders, which change nothing. */
  readonly move: SiteMove | null;
}

/** All that is read of an action that may have been undone, since such a one need not be legal. */
interface Entry {
  readonly id: number;
  readonly type?: unknown;
  readonly action_id?: unknown;
  readonly auto_actions?: unknown;
}

const isObject = (raw: unknown): raw is object => typeof raw === 'object' && raw !== null;

const NONE: readonly unknown[] = [];

const isList = (raw: unknown): raw is readonly unknown[] => Array.isArray(raw);

const isEntry = (raw: unknown): raw is Entry => isObject(raw) && 'id' in raw && Number.isSafeInteger(raw.id);

/** A record that has been through a spreadsheet or a script may have its ids as text. */
function withNumericIds(raw: unknown): unknown {
  if (!isObject(raw)) return raw;
  const numeric = ([key, value]: [string, unknown]) =>
    (key === 'id' || key === 'action_id') && typeof value === 'string' && /^\d+$/.test(value)
      ? [key, Number(value)]
      : [key, value];
  return Object.fromEntries(Object.entries(raw).map(numeric));
}

function entryOf(raw: unknown): Entry | undefined {
  const entry = isEntry(raw) ? raw : withNumericIds(raw);
  return isEntry(entry) ? entry : undefined;
}

/** Live or not, with their auto actions. */
export const countActions = (actions: readonly unknown[]): number =>
  actions.reduce<number>(
    (count, raw) =>
      count + (isObject(raw) && 'auto_actions' in raw && isList(raw.auto_actions) ? raw.auto_actions.length : 0),
    actions.length,
  );

/** The actions up to the last with this id or, where none has it, up to the first with a higher one. */
function upTo(actions: readonly unknown[], id: number): readonly unknown[] {
  const ids = actions.map((raw) => entryOf(raw)?.id ?? NaN);
  const end = ids.includes(id) ? ids.lastIndexOf(id) + 1 : ids.findIndex((other) => other > id);
  return end < 0 ? actions : actions.slice(0, end);
}

/**
 * The live actions up to the first that cannot be placed. Chat is live whatever is undone. Ids may repeat or fall: the
 * site goes by the order of the list, and an undo goes back to the first action with the id that it names.
 */
function liveEntries(actions: readonly unknown[]): { entries: Entry[]; fault?: Problem } {
  const stack = new UndoStack<number>();
  const read: Entry[] = [];
  const places = new Map([[0, -1]]);
  const done = (fault?: Problem, at?: number) => {
    const isLive = read.map(({ type }) => type === 'message');
    for (const place of stack.live) isLive[place] = true;
    const entries = read.filter((_, place) => isLive[place]);
    return { entries, fault: fault && { ...fault, at } };
  };
  for (const raw of actions) {
    const entry = entryOf(raw);
    if (!entry) return done(problem('bad-field', { field: 'id' }), (read.at(-1)?.id ?? 0) + 1);
    const { id, type, action_id: target } = entry;
    const place = read.push(entry) - 1;
    if (!places.has(id)) places.set(id, place);
    if (type === 'message') continue;
    if (type === 'redo') {
      if (!stack.canRedo) return done(problem('nothing-to-redo'), id);
      stack.redo();
    } else if (type !== 'undo') stack.add(place, place);
    else if (target === null || target === undefined) stack.undoLast();
    else if (typeof target !== 'number') return done(problem('bad-field', { field: 'action_id' }), id);
    else if (places.has(target)) stack.undoTo(must(places.get(target)));
    else return done(problem('undo-unknown', { id: String(target) }), id);
  }
  return done();
}

const typeOf = (raw: unknown): string =>
  isObject(raw) && 'type' in raw && typeof raw.type === 'string' ? raw.type : '';

const isIdle = (type: string): boolean => type === 'message' || type === 'log' || type.startsWith('program_');

function readItem(room: RecordRoom, raw: unknown, at: number, auto: boolean): Item | Problem {
  const type = typeOf(raw);
  const schema = moveSchemaOf(room, type);
  if (schema)
    return validate(schema, raw)
      ? { at, auto, move: raw }
      : badField(schema.safeParse(raw).error?.issues ?? [], 'action');
  if (isIdle(type)) return { at, auto, move: null };
  return type === '' ? problem('bad-field', { field: 'type' }) : problem('unknown-action', { type });
}

/** What is to be replayed, in order, up to the action `to` or the first that cannot be read. */
export function liveItems(
  room: RecordRoom,
  actions: readonly unknown[],
  to?: number,
): { items: Item[]; fault?: Problem } {
  const { entries, fault } = liveEntries(to === undefined ? actions : upTo(actions, to));
  const items: Item[] = [];
  for (const entry of entries) {
    const { id: at } = entry;
    const autos = entry.auto_actions ?? NONE;
    if (!isList(autos)) return { items, fault: { ...problem('bad-field', { field: 'auto_actions' }), at } };
    for (let index = -1; index < autos.length; index++) {
      const item = readItem(room, index < 0 ? entry : autos[index], at, index >= 0);
      if (isProblem(item)) return { items, fault: { ...item, at } };
      items.push(item);
    }
  }
  const highest = () => actions.reduce<number>((most, raw) => Math.max(most, entryOf(raw)?.id ?? 0), 0);
  return { items, fault: fault ?? (to === undefined ? undefined : refuseTo(to, highest())) };
}

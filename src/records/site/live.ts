import { validate } from 'zod/mini';
import { badField, isProblem, problem, type Problem } from '../problem.ts';
import { UndoStack } from '../undo-stack.ts';
import { moveSchemaOf, type SiteMove } from './schema.ts';

/** One live action of a record, or one of its auto actions. */
export interface Item {
  /** The id of the action, or of the parent of an auto action. */
  readonly at: number;
  readonly auto: boolean;
  /** None for chat and standing orders, which change nothing (F3.4). */
  readonly move: SiteMove | null;
}

/** All that is read of an action that may have been undone, since such a one need not be legal (F3.3). */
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

/** Live or not, with their auto actions. */
export const countActions = (actions: readonly unknown[]): number =>
  actions.reduce<number>(
    (count, raw) =>
      count + (isObject(raw) && 'auto_actions' in raw && isList(raw.auto_actions) ? raw.auto_actions.length : 0),
    actions.length,
  );

/** F3.1, F3.2: the live actions up to the first that cannot be placed. Chat is live whatever is undone. */
function liveEntries(actions: readonly unknown[], to: number): { entries: Entry[]; last: number; fault?: Problem } {
  const stack = new UndoStack<Entry>();
  const messages: Entry[] = [];
  const ids = new Set([0]);
  let last = 0;
  const done = (fault?: Problem, at?: number) => {
    const entries = messages.length > 0 ? [...stack.live, ...messages].sort((a, b) => a.id - b.id) : stack.live;
    return { entries, last, fault: fault && { ...fault, at } };
  };
  for (const raw of actions) {
    if (last >= to) break;
    const entry = isEntry(raw) ? raw : withNumericIds(raw);
    if (!isEntry(entry)) return done(problem('bad-field', { field: 'id' }), last + 1);
    const { id, type } = entry;
    if (id <= last) return done(problem('bad-numbering'), id);
    ids.add((last = id));
    if (id > to) break;
    if (type === 'message') messages.push(entry);
    else if (type === 'redo') {
      if (!stack.canRedo) return done(problem('nothing-to-redo'), id);
      stack.redo();
    } else if (type !== 'undo') stack.add(id, entry);
    else if (entry.action_id === null || entry.action_id === undefined) stack.undoLast();
    else if (typeof entry.action_id !== 'number') return done(problem('bad-field', { field: 'action_id' }), id);
    else if (ids.has(entry.action_id)) stack.undoTo(entry.action_id);
    else return done(problem('undo-unknown', { id: String(entry.action_id) }), id);
  }
  return done();
}

const typeOf = (raw: unknown): string =>
  isObject(raw) && 'type' in raw && typeof raw.type === 'string' ? raw.type : '';

const isIdle = (type: string): boolean => type === 'message' || type === 'log' || type.startsWith('program_');

function readItem(raw: unknown, at: number, auto: boolean): Item | Problem {
  const type = typeOf(raw);
  const schema = moveSchemaOf(type);
  if (schema)
    return validate(schema, raw)
      ? { at, auto, move: raw }
      : badField(schema.safeParse(raw).error?.issues ?? [], 'action');
  if (isIdle(type)) return { at, auto, move: null };
  return type === '' ? problem('bad-field', { field: 'type' }) : problem('unknown-action', { type });
}

/** What is to be replayed, in order, up to the first action that cannot be read. `last` is the last id seen. */
export function liveItems(
  actions: readonly unknown[],
  to = Infinity,
): { items: Item[]; last: number; fault?: Problem } {
  const { entries, last, fault } = liveEntries(actions, to);
  const items: Item[] = [];
  for (const entry of entries) {
    const { id: at } = entry;
    const autos = entry.auto_actions ?? NONE;
    if (!isList(autos)) return { items, last, fault: { ...problem('bad-field', { field: 'auto_actions' }), at } };
    for (let index = -1; index < autos.length; index++) {
      const item = readItem(index < 0 ? entry : autos[index], at, index >= 0);
      if (isProblem(item)) return { items, last, fault: { ...item, at } };
      items.push(item);
    }
  }
  return { items, last, fault };
}

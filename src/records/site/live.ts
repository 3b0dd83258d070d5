import { badField, problem, type Problem } from '../problem.ts';
import { UndoStack } from '../undo-stack.ts';
import { headSchema, moveSchema, type Head, type SiteMove } from './schema.ts';

/** One live action of a record, or one of its auto actions. */
export interface Item {
  /** The id of the action, or of the parent of an auto action. */
  readonly at: number;
  readonly auto: boolean;
  /** None for chat and standing orders, which change nothing (F3.4). */
  readonly move: SiteMove | null;
}

interface Entry {
  readonly head: Head;
  readonly raw: unknown;
}

/** F3.1, F3.2: the live actions up to the first that cannot be placed. Chat is live whatever is undone. */
function liveEntries(actions: readonly unknown[], to: number): { entries: Entry[]; last: number; fault?: Problem } {
  const stack = new UndoStack<Entry>();
  const messages: Entry[] = [];
  const ids = new Set([0]);
  let last = 0;
  const done = (fault?: Problem, at?: number) => {
    const entries =
      messages.length > 0 ? [...stack.live, ...messages].sort((a, b) => a.head.id - b.head.id) : stack.live;
    return { entries, last, fault: fault && { ...fault, at } };
  };
  for (const raw of actions) {
    if (last >= to) break;
    const { data: head, error } = headSchema.safeParse(raw);
    if (!head) return done(badField(error.issues, 'actions'), last + 1);
    const { id, type, action_id: target } = head;
    if (id <= last) return done(problem('bad-numbering'), id);
    ids.add((last = id));
    if (id > to) break;
    if (type === 'message') messages.push({ head, raw });
    else if (type === 'redo') {
      if (!stack.canRedo) return done(problem('nothing-to-redo'), id);
      stack.redo();
    } else if (type !== 'undo') stack.add(id, { head, raw });
    else if (target === null || target === undefined) stack.undoLast();
    else if (ids.has(target)) stack.undoTo(target);
    else return done(problem('undo-unknown', { id: String(target) }), id);
  }
  return done();
}

const typeOf = (raw: unknown): string =>
  typeof raw === 'object' && raw !== null && 'type' in raw && typeof raw.type === 'string' ? raw.type : '';

const isIdle = (type: string): boolean => type === 'message' || type === 'log' || type.startsWith('program_');

function readMove(raw: unknown): { move: SiteMove | null } | Problem {
  const type = typeOf(raw);
  if (isIdle(type)) return { move: null };
  const { data: move, error } = moveSchema.safeParse(raw);
  if (move) return { move };
  const unknown = error.issues[0]?.path[0] === 'type';
  return unknown ? problem('unknown-action', { type: type.slice(0, 40) }) : badField(error.issues, 'action');
}

/** What is to be replayed, in order, up to the first action that cannot be read. `last` is the last id seen. */
export function liveItems(
  actions: readonly unknown[],
  to = Infinity,
): { items: Item[]; last: number; fault?: Problem } {
  const { entries, last, fault } = liveEntries(actions, to);
  const items: Item[] = [];
  for (const { head, raw } of entries) {
    for (const part of head.auto_actions ? [raw, ...head.auto_actions] : [raw]) {
      const read = readMove(part);
      if (!('move' in read)) return { items, last, fault: { ...read, at: head.id } };
      items.push({ at: head.id, auto: part !== raw, move: read.move });
    }
  }
  return { items, last, fault };
}

import { copyGame, play, titleOf, type Game, type Refusal, type Title } from '../engine/index.ts';
import { factsOf } from './facts.ts';
import { Lines } from './lines.ts';
import { refused, refuseTo, setUp, type Opened, type OpenOptions } from './opened.ts';
import { badField, illegal, isProblem, problem, type Problem } from './problem.ts';
import { replayMove } from './replay-move.ts';
import { entrySchemasOf, saveSchema } from './save-schema.ts';
import { SAVE_VERSION, type Entry, type Save } from './save.ts';

/** The entries up to the first bad one, and their lines of play. */
function readLog(
  title: Title,
  raw: readonly unknown[],
  to = Infinity,
): { log: Entry[]; lines: Lines; fault?: Problem } {
  const entrySchemaFor = entrySchemasOf(title);
  const log: Entry[] = [];
  const lines = new Lines();
  const stop = (fault: Problem, at: number) => ({ log, lines, fault: { ...fault, at } });
  for (const item of raw) {
    const last = log.at(-1)?.number ?? 0;
    if (last >= to) break;
    const { data: entry, error } = entrySchemaFor(item).safeParse(item);
    if (!entry) return stop(badField(error.issues, 'log'), last + 1);
    if (entry.number > to) return { log, lines };
    const fault = lines.add(entry);
    if (fault) return stop(problem(fault), entry.number);
    log.push(entry);
  }
  return { log, lines, fault: to === Infinity ? undefined : refuseTo(to, log.at(-1)?.number ?? 0) };
}

/** Reads and replays a Binario save. Players' ids in its facts are their seats. */
export function openSave(data: object, options: OpenOptions): Opened {
  if ('version' in data && typeof data.version === 'number' && data.version > SAVE_VERSION) {
    return refused(problem('newer-format', { version: data.version }));
  }
  const { data: head, error } = saveSchema.safeParse(data);
  if (!head) return refused(badField(error.issues, 'save'));
  const game = setUp(head.setup);
  if (isProblem(game)) return refused(game);

  const { log, lines, fault } = readLog(titleOf(game), head.log, options.to);
  const saveOf = (entries: readonly Entry[]): Save => {
    // New moves get the numbers after a cut, and must not pass for imported ones, nor take over their notes.
    const last = entries.at(-1)?.number ?? 0;
    const notes = head.notes && { notes: head.notes.filter(({ move }) => move <= last) };
    return { ...head, ...notes, setup: game.setup, imported: Math.min(head.imported, last), log: entries };
  };
  const facts = () => factsOf(game);
  let at = 0;
  const brokenAt = (number: number, refusal: Refusal, before: Game): Opened => {
    // Cut after the last good move, so that no unchecked one is left to redo.
    const save = saveOf(log.filter((entry) => entry.number <= at));
    return { ok: false, problem: { ...illegal(refusal), at: number }, save, game: before };
  };

  options.onPosition?.(at, game, facts);
  for (const { number, action } of lines.live) {
    const refusal = replayMove(game, action, number <= head.imported, at, options);
    if (refusal) return brokenAt(number, refusal, game);
    at = number;
    options.onPosition?.(at, game, facts);
  }
  // A redo must be as safe as the rest of the game.
  const redone = copyGame(game);
  for (const { number, action } of lines.undone) {
    const refusal = play(redone, action, number <= head.imported);
    if (refusal) return brokenAt(number, refusal, redone);
    at = number;
  }
  return fault ? { ok: false, problem: fault, save: saveOf(log), game } : { ok: true, save: saveOf(log), game, facts };
}

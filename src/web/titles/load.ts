import type { Setup } from '../../engine/index.ts';
import { foldersOf } from './listings.ts';

/** What `import.meta.glob` finds of one room, in the folders of all titles and families. */
export type RoomFiles = Readonly<Record<string, () => Promise<unknown>>>;

const RULES = import.meta.glob('../../titles/*/rules/index.ts');

/**
 * Fetches a title's rules and the given rooms, which register themselves. An unknown title has none. Each caller brings its
 * own glob, since a worker is built with a copy of every file that its globs find.
 */
export async function loadTitle(id: string, ...rooms: readonly RoomFiles[]): Promise<void> {
  const folders = foldersOf(id);
  const files = [RULES, ...rooms].flatMap((room) => Object.entries(room));
  await Promise.all(
    files.filter(([path]) => folders.some((folder) => path.includes(folder))).map(([, load]) => load()),
  );
}

/** A game or a save. */
export interface SetUp {
  readonly setup: Setup;
}

/**
 * Has a worker fetch the title of a game before it works on that. If it cannot, it reports an error and gives no
 * answer, like a worker that cannot load at all.
 */
export const onceLoaded =
  <Args extends readonly [SetUp | { readonly game: SetUp }, ...unknown[]], Answer>(
    load: (id: string) => Promise<void>,
    work: (...args: Args) => Answer,
  ) =>
  async (...args: Args): Promise<Answer> => {
    const { setup } = 'game' in args[0] ? args[0].game : args[0];
    await load(setup.title).catch((error: unknown) => new Promise(() => reportError(error)));
    return work(...args);
  };

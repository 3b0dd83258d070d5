import type { ApiError, ErrorCode, ReplyOf } from '../../../protocol/index.ts';
import type { Entry } from '../../../records/index.ts';
import { freshId } from '../../chance.ts';
import { call, RequestError } from '../../online/net/api.ts';
import { announce, changeGame, piecesOf, readStored, restoreGame, transact } from '../database.ts';
import type { Ownership, StoredGame, Summary } from '../database.ts';

// Logs only grow. So of two states of a game either one continues the other and wins, or they have parted and both stay.

type List = ReplyOf<'copies'> & { readonly owner: object };
type Copy = List['copies'][number];

/** One game, as this browser and the server had it when the round began. */
interface Pair {
  readonly game: StoredGame | undefined;
  readonly copy: Copy | undefined;
  readonly ownership: Ownership;
}

/** These are about one game, and the round goes on to the next. */
const REFUSALS: readonly ErrorCode[] = [
  'copies-full',
  'no-room-for-copies',
  'limit-reached',
  'too-large',
  'bad-request',
];

const addressOf = ({ id, owner }: Ownership) => ({ params: { id }, query: { owner } });

const summaryOf = ({ header, state, standing, updated, forked }: Summary): Summary => ({
  header,
  state,
  standing,
  updated,
  forked,
});

async function noteCopied(ownership: Ownership, copied: Ownership['copied']): Promise<void> {
  await transact('readwrite', ({ ownerships }) => ownerships.put({ ...ownership, copied }));
  announce({ id: ownership.id, copied: true });
}

async function send(ownership: Ownership, over: Pick<Copy, 'version' | 'entries'> | undefined): Promise<void> {
  const stored = await readStored(ownership.id);
  if (!stored || stored.game.deleted) return;
  const { game, save } = stored;
  const body = { over: over?.version ?? null, summary: summaryOf(game), entries: save.log.slice(over?.entries) };
  const { version } = await call('extendCopy', { ...addressOf(ownership), body });
  await noteCopied(ownership, { revision: game.revision, version });
}

/** Stores the server's state in place of the revision `seen`, which with `movedTo` becomes a game of its own. */
async function receive(ownership: Ownership, copy: ReplyOf<'copy'>, seen: number | undefined, movedTo?: string) {
  const { id } = ownership;
  const stored = await transact('readwrite', async ({ games, logs, digests, ownerships }) => {
    const old = await games.get(id);
    if (old?.revision !== seen) return false;
    if (old && movedTo) {
      await games.put({ ...old, id: movedTo, forked: true });
      await logs.put((await logs.getAll(piecesOf(id))).flat(), [movedTo, 0]);
      await ownerships.put({ ...ownership, id: movedTo, copied: undefined });
      await digests.delete(id);
    }
    const revision = (seen ?? 0) + 1;
    await logs.delete(piecesOf(id));
    await logs.put(copy.entries as Entry[], [id, 0]);
    await games.put({ ...summaryOf(copy.summary as Summary), id, entries: copy.entries.length, revision });
    await ownerships.put({ ...ownership, copied: { revision, version: copy.version } });
    return true;
  });
  if (stored) announce({ id, movedTo });
}

/** For a copy that is not the one that this browser last saw. It may be its own all the same, if a reply was lost. */
async function merge(ownership: Ownership, wanted: boolean): Promise<void> {
  const copy = await call('copy', addressOf(ownership));
  const stored = await readStored(ownership.id);
  if (!stored) return receive(ownership, copy, undefined);
  const { game, save } = stored;
  const [mine, theirs] = [save.log, copy.entries];
  const same = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);
  const common = Math.min(mine.length, theirs.length);
  if (!same(mine.slice(0, common), theirs.slice(0, common))) return receive(ownership, copy, game.revision, freshId());
  if (mine.length < theirs.length) return receive(ownership, copy, game.revision);
  if (mine.length === theirs.length) {
    const { version, summary } = copy;
    if (same(game.state, (summary as Summary).state))
      return noteCopied(ownership, { revision: game.revision, version });
    // Only seats, orders or proposals differ, and they have not been touched here.
    if (ownership.copied?.revision === game.revision) return receive(ownership, copy, game.revision);
  }
  if (wanted) await send(ownership, { version: copy.version, entries: theirs.length });
}

/** A game that is deleted on one device goes among the deleted ones on the others, where it can still be restored. */
const followDeletion = (ownership: Ownership) =>
  changeGame(ownership.id, async ({ games, ownerships }, game) => {
    if (game.revision !== ownership.copied?.revision) return;
    const revision = game.revision + 1;
    await games.put({ ...game, revision, deleted: Date.now() });
    await ownerships.put({ ...ownership, copied: { revision } });
  });

async function reconcile({ game, copy, ownership }: Pair, wanted: boolean): Promise<void> {
  const { id, copied } = ownership;
  const isKept = copy?.deleted === false;
  const isUnchanged = game !== undefined && copied?.revision === game.revision;
  if (isKept && copy.version !== copied?.version) {
    // Another device has played on or restored it, and a deletion here does not reach what it has never seen.
    await (game?.deleted ? restoreGame(id) : merge(ownership, wanted));
  } else if (!game || game.deleted) {
    if (isKept) await call('dropCopy', addressOf(ownership));
    if (!game) await transact('readwrite', ({ ownerships }) => ownerships.delete(id));
    else if (isKept || !isUnchanged) await noteCopied(ownership, { revision: game.revision });
  } else if (copy?.deleted && isUnchanged) await followDeletion(ownership);
  else if (wanted && !(isKept && isUnchanged)) await send(ownership, copy);
  else if (!isKept && copied) await noteCopied(ownership, undefined);
}

/** Brings together this browser's games and one person's copies. Returns the first refusal to keep a game. */
export async function reconcileAll(
  { owner, copies, gone, wanted }: List,
  games: readonly StoredGame[],
  ownerships: readonly Ownership[],
): Promise<ApiError | undefined> {
  const byId = <Item extends { id: string }>(items: readonly Item[]) => new Map(items.map((item) => [item.id, item]));
  const [copyOf, gameOf, ownershipOf] = [byId(copies), byId(games), byId(ownerships)];

  async function step(id: string): Promise<void> {
    const [game, copy, known] = [gameOf.get(id), copyOf.get(id), ownershipOf.get(id)];
    if (known?.owner === owner.id) return reconcile({ game, copy, ownership: known }, wanted);
    // Another's game is left alone, unless its copy has come with the guest whom this person took over.
    if (known && game && !(copy && gone.includes(known.owner))) return;
    const ownership = { id, owner: owner.id, shared: known?.shared ?? (game !== undefined || !owner.named) };
    if (!game) return copy?.deleted === false ? merge(ownership, wanted) : undefined;
    if (game.deleted && !copy) return;
    await noteCopied(ownership, undefined);
    return reconcile({ game, copy, ownership }, wanted);
  }

  let refusal: ApiError | undefined;
  // Deletions come first, since they make room.
  const deletions = [...ownershipOf.keys()].filter((id) => !gameOf.has(id) || gameOf.get(id)?.deleted);
  for (const id of new Set([...deletions, ...copyOf.keys(), ...gameOf.keys()])) {
    await step(id).catch((error: unknown) => {
      if (!(error instanceof RequestError && error.error && REFUSALS.includes(error.error.code))) throw error;
      refusal ??= error.error;
    });
  }
  return refusal;
}

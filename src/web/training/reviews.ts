import type { DBSchema } from 'idb';
import type { Dossier, Review, Story } from '../../analysis/index.ts';
import type { PlayerId } from '../../engine/index.ts';
import type { ReviewPart } from '../analysis/work/jobs.ts';
import { addressOf } from '../local/admit.ts';
import { isVisible, listAllGames, signedIn } from '../local/database.ts';
import { BUILD } from '../local/digests.ts';
import { indexedDatabase } from '../local/indexed-db.ts';
import { watched } from '../local/watched.ts';

/** The review of a game, as far as it has got. */
export interface KeptReview {
  /** Of the game's table. */
  readonly address: string;
  /** A copy, since the game may be online, or undone by now. */
  readonly story: Story;
  readonly review: Review;
  /** The seat whose mistakes are the reader's own. */
  readonly own: PlayerId | undefined;
  /** Who was signed in, and when it was first reviewed. */
  readonly person: string;
  readonly since: number;
}

interface Schema extends DBSchema {
  reviews: { key: string; value: KeptReview };
  /** A cache of the searches behind a review, which only the build that made them goes on from. */
  dossiers: { key: string; value: { readonly build: string; readonly dossier: Dossier } };
}

const NAME = 'binario-reviews';

const withDatabase = indexedDatabase<Schema>(NAME, 1, (db) => {
  db.createObjectStore('reviews', { keyPath: 'address' });
  db.createObjectStore('dossiers');
});

/** The latest that storage would not take. It lasts as long as the page. */
let unstored: KeptReview | undefined;

const isLocal = (address: string): boolean => address.startsWith(addressOf(''));

/** The reader's, the earliest first. That of an erased game is erased here. */
async function listStored(): Promise<KeptReview[]> {
  const games = new Map((await listAllGames()).map((game) => [addressOf(game.id), game]));
  return withDatabase(async (db) => {
    const stored = await db.getAll('reviews');
    for (const { address } of stored.filter(({ address }) => isLocal(address) && !games.has(address))) {
      await Promise.all([db.delete('reviews', address), db.delete('dossiers', address)]);
    }
    const isSeen = ({ address, person }: KeptReview) => {
      const game = games.get(address);
      return game ? !game.deleted && isVisible(game.ownership) : !isLocal(address) && person === signedIn.get();
    };
    return stored.filter(isSeen).sort((a, b) => a.since - b.since);
  });
}

const { all, changed } = watched(NAME, async () => {
  const stored = await listStored().catch(() => []);
  return unstored ? [...stored.filter(({ address }) => address !== unstored?.address), unstored] : stored;
});
export { all as reviews };

/** For how many moves two versions of a game are the same. */
export function sharedMoves(one: Story['moves'], other: Story['moves']): number {
  const parting = one.findIndex((action, at) => JSON.stringify(action) !== JSON.stringify(other[at]));
  return parting < 0 ? one.length : parting;
}

/** The review of just these moves, and the searches to go on from, as far as they were kept. */
export async function readReview(address: string, { moves }: Story): Promise<Partial<ReviewPart>> {
  const [kept, cached] = await withDatabase((db) =>
    Promise.all([db.get('reviews', address), db.get('dossiers', address)]),
  ).catch(() => []);
  const isSame = kept?.story.moves.length === moves.length && sharedMoves(moves, kept.story.moves) === moves.length;
  const isReaders = isLocal(address) || kept?.person === signedIn.get();
  return {
    ...(isSame && isReaders && { review: kept.review }),
    ...(cached?.build === BUILD && { dossier: cached.dossier }),
  };
}

let turn = Promise.resolve();

/** Changes the record of a game. Changes are made in the order in which they were asked for. */
function change(address: string, next: (old: KeptReview | undefined) => KeptReview | undefined, dossier?: Dossier) {
  const write = () =>
    withDatabase(async (db) => {
      const transaction = db.transaction(['reviews', 'dossiers'], 'readwrite');
      const work = async () => {
        const kept = next(await transaction.objectStore('reviews').get(address));
        if (kept) await transaction.objectStore('reviews').put(kept);
        if (dossier) await transaction.objectStore('dossiers').put({ build: BUILD, dossier }, address);
      };
      await Promise.all([work(), transaction.done]);
      if (unstored?.address === address) unstored = undefined;
    });
  const fallBack = () => void (unstored = next(unstored?.address === address ? unstored : undefined) ?? unstored);
  return (turn = turn.then(write).catch(fallBack).then(changed));
}

export function keepReview({ address, story, own }: Pick<KeptReview, 'address' | 'story' | 'own'>, part: ReviewPart) {
  const person = signedIn.get();
  const next = (old: KeptReview | undefined): KeptReview => {
    const known = old && (isLocal(address) || old.person === person) ? old : { own, person, since: Date.now() };
    // A second tab may have got further.
    const isBehind = old && old.review.done > part.review.done && JSON.stringify(old.story) === JSON.stringify(story);
    return { ...known, address, story, review: isBehind ? old.review : part.review };
  };
  return change(address, next, part.dossier);
}

export const claimSeat = (address: string, own: PlayerId | undefined): Promise<void> =>
  change(address, (old) => old && { ...old, own });

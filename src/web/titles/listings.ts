import { must, type Listing } from '../../engine/index.ts';

/** The `listing.ts` of a title's folder: all that the browser knows of a title until a game or page needs it. */
interface ListingFile {
  /** Where it stands among the titles. The lowest is the one to learn on. */
  readonly rank: number;
  /** Whether a form for a new game opens at it. */
  readonly usual?: true;
  /** The options of a newcomer's game with the coach. */
  readonly firstGame?: Readonly<Record<string, boolean>>;
  /** The full game, and then its scenarios. */
  readonly listings: readonly Listing[];
}

const FILES = Object.entries(import.meta.glob<ListingFile>('../../titles/*/listing.ts', { eager: true })).sort(
  ([, one], [, other]) => one.rank - other.rank,
);

export const LISTINGS: readonly Listing[] = FILES.flatMap(([, { listings }]) => listings);

export const FULL_GAMES: readonly Listing[] = FILES.map(([, { listings }]) => must(listings[0]));

export const FIRST_TITLE: Listing = must(LISTINGS[0]);

export const USUAL_TITLE: Listing = FILES.find(([, { usual }]) => usual)?.[1].listings[0] ?? FIRST_TITLE;

export const firstGameOptions = (id: string) => FILES.find(([, { listings }]) => listings[0]?.id === id)?.[1].firstGame;

export const findListing = (id: string): Listing | undefined => LISTINGS.find((listing) => listing.id === id);

/** The full game to which a title belongs, and then its scenarios. */
export const versionsOf = (id: string): readonly Listing[] =>
  FILES.find(([, { listings }]) => listings.some((listing) => listing.id === id))?.[1].listings ?? [];

/** The game that a title is a scenario of, or else the title itself. */
export const fullGameOf = (id: string): string => versionsOf(id)[0]?.id ?? id;

/** The folders of a title's family and of the title itself, each as `/titles/NAME/` or the like. */
export const foldersOf = (id: string): string[] =>
  FILES.flatMap(([path, { listings }]) =>
    listings
      .filter((listing) => listing.id === id)
      .flatMap(({ family }) => [`/families/${family}/`, path.replace('../..', '').replace('listing.ts', '')]),
  );

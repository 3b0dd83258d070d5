import { must } from '../engine/index.ts';
import type { Charter, CompanyCard, Game, HexId, Seating, StepName, TileId, Title } from '../engine/index.ts';
import type { Locale } from '../i18n/locale.ts';
import type { Words } from '../i18n/words.ts';
import type { Lesson } from './lessons/lesson.ts';
import type { PuzzleGame } from './puzzles.ts';
import type { RuleBook } from './reference.ts';
import type { Advice, GlossaryText, GuideText, LessonText, Point, Remarks } from './text/shape.ts';
import type { Example } from './walkthroughs/example.ts';
import type { Walkthrough } from './walkthroughs/walkthrough.ts';

/** The parties between which money moves. `successors` are corporations that take others over. */
export type Purse = 'players' | 'bank' | 'corporations' | 'successors';

export interface Flow {
  readonly id: string;
  readonly from: Purse;
  readonly to: Purse;
}

export type SeatingColumn = readonly [heading: string, figure: (seating: Seating) => string | number | undefined];

/** What a family adds to the lists and tables of a title's page. */
export interface Particulars {
  readonly seatingColumns?: (words: Words) => SeatingColumn[];
  /** The card that starts a corporation, and a line to stand under its home. */
  readonly aboutCharter?: (words: Words, title: Title, charter: Charter) => { card?: string; line?: string };
  readonly aboutPrivate?: (words: Words, card: CompanyCard) => string | undefined;
}

/** What a title's guide holds that is the same in every language. */
export interface Profile extends Particulars {
  readonly title: Title;
  readonly scenarios: readonly Title[];
  readonly fullName: string;
  readonly designers: readonly string[];
  readonly publisher: string;
  readonly hours: readonly [number, number];
  readonly rulebook: string;
  readonly byDesigner: { readonly designer: string; readonly games: readonly string[] };
  readonly relatives: readonly string[];
  /** The corner of the map that stands for the title. */
  readonly cover: readonly HexId[];
  /** One city through its colours. */
  readonly cityTiles: readonly TileId[];
  readonly flows: readonly Flow[];
  readonly walkthrough?: Walkthrough;
  /** The run that its page draws, where it has no walkthrough to take one from. */
  readonly example?: Example;
  /** In the order in which they are best taken. An id is a lesson's address, so no other title may use it. */
  readonly lessons: Readonly<Record<string, Lesson>>;
  /** The lesson on the train rush, if it is among them. */
  readonly centralLesson?: string;
  /** Progress is stored by a puzzle's number, so `first` never changes and no other title may use the same numbers. */
  readonly puzzleGame?: PuzzleGame & { readonly first: number };
}

/** A title's guide in one language. */
export interface Guide extends Profile {
  readonly text: {
    readonly page: GuideText;
    readonly rules: RuleBook;
    /** What the title adds to shared rules. */
    readonly remarks: Remarks;
    /** By step. */
    readonly walkthrough?: readonly Point[];
    readonly lessons: Readonly<Record<string, LessonText>>;
  };
}

/** The little of a title's guide that a game at the table needs. */
export interface Companion {
  /** For its own steps, and for those of which it has more to say than the common coach. */
  readonly coach: (game: Game) => Partial<Record<StepName, Advice>>;
  readonly terms: GlossaryText;
  /** What the title adds to common terms. */
  readonly remarks: Remarks;
}

/** Each part is fetched when it is first needed, in one language. */
export interface GuideRoom {
  readonly guides: Readonly<Record<Locale, () => Promise<{ guide: Guide }>>>;
  readonly companions: Readonly<Record<Locale, () => Promise<{ companion: Companion }>>>;
}

declare module '../engine/rooms.ts' {
  interface Rooms {
    guide: GuideRoom;
  }
}

/** The lessons of some guides, in one order. */
export const lessonsOf = (guides: readonly Guide[]) =>
  guides.flatMap((guide) =>
    Object.entries(guide.lessons).map(([id, lesson]) => ({ id, guide, lesson, text: must(guide.text.lessons[id]) })),
  );

/** The puzzles of some guides, by their numbers. */
export const puzzlesOf = (guides: readonly Guide[]) =>
  guides
    .flatMap((guide) => {
      const { puzzleGame: game } = guide;
      return game?.puzzles.map((puzzle, place) => ({ guide, game, puzzle, number: game.first + place })) ?? [];
    })
    .sort((one, other) => one.number - other.number);

import type { Game, Layout, Title } from '../../../engine/index.ts';
import type { Words } from '../../../i18n/words.ts';

/** What each part of the workbench is given. */
export interface Bench {
  readonly title: Title;
  readonly layout: Layout;
  /** The layout as a game. */
  readonly game: Game;
  readonly words: Words;
  readonly change: (layout: Layout) => void;
}

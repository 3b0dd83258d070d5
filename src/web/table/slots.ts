import type { ReactNode } from 'react';
import type { PlayerId } from '../../engine/index.ts';
import type { IconName } from '../../ui/Icon.tsx';
import type { Subject } from '../../ui/pointing.ts';

/** A view beside the log, such as a chat. Its content fills the pane, and scrolls by itself. */
export interface ExtraTab {
  readonly id: string;
  readonly label: string;
  readonly icon: IconName;
  /** How many things in it are unread. */
  readonly badge?: number;
  /** Mounted only while it is on show. */
  readonly content: ReactNode;
}

/** A line of the log that is no move, such as a change of players. */
export interface Remark {
  /** The entry of the game's log that it follows. */
  readonly entry: number;
  readonly text: string;
}

/** What a page adds to the table. All of it is rendered inside the table, so it may use `context.ts`. */
export interface Slots {
  /** What the players call this game. */
  readonly name?: string;
  readonly remarks?: readonly Remark[];
  readonly tabs?: readonly ExtraTab[];
  /** `MenuItem`s, or anything else, for the table's menu. */
  readonly menu?: ReactNode;
  /** Stays in view above the decision, on a phone too. */
  readonly aside?: ReactNode;
  /** The aside is a lesson. Once that is over, whoever would move next is of no interest. A `line` is only stepped through. */
  readonly lesson?: 'open' | 'over' | 'line';
  /** A few characters beside a player's name, such as a clock. */
  readonly playerNote?: (player: PlayerId) => ReactNode;
  /** What to light up and bring into view. */
  readonly pointer?: readonly Subject[];
  /** Where the logo and the menu's way out lead, in place of the home page. */
  readonly exit?: { readonly to: string; readonly label: string };
  /** The address of the game's analysis, if it has one. */
  readonly analysis?: string;
  /** A server keeps the game: it can tell the time, and part a player from a seat. */
  readonly hosted?: boolean;
  /** A button under the final scores. */
  readonly playAgain?: ReactNode;
  /** Dialogs and other parts that take no room. */
  readonly children?: ReactNode;
}

import type { Title } from '../engine/index.ts';
import { must } from '../engine/index.ts';
import { titles1822CA } from '../titles/1822ca/rules/index.ts';
import { title1830 } from '../titles/1830/rules/index.ts';

export const GUIDED = ['1830', '1822CA'] as const;
export type Guided = (typeof GUIDED)[number];

export const isGuided = (id: string | undefined): id is Guided => GUIDED.some((guided) => guided === id);

/** The parties between which money moves. */
export type Purse = 'players' | 'bank' | 'corporations' | 'minors' | 'majors';

export interface Flow {
  readonly id: string;
  readonly from: Purse;
  readonly to: Purse;
}

/** What a guide says of a game that is the same in every language. */
export interface Profile {
  readonly title: Title;
  readonly scenarios: readonly Title[];
  readonly fullName: string;
  readonly designers: readonly string[];
  readonly publisher: string;
  readonly hours: readonly [number, number];
  readonly rulebook: string;
  readonly byDesigner: { readonly designer: string; readonly games: readonly string[] };
  readonly family: readonly string[];
  readonly flows: readonly Flow[];
}

export const PROFILES = {
  '1830': {
    title: title1830,
    scenarios: [],
    fullName: '1830: Railways & Robber Barons',
    designers: ['Francis Tresham'],
    publisher: 'Lookout Spiele',
    hours: [3, 5],
    rulebook: 'https://lookout-spiele.de/upload/en_1830re.html_Rules_1830-RE_EN.pdf',
    byDesigner: { designer: 'Francis Tresham', games: ['1829', '1853', '1825', 'Civilization'] },
    family: ['1889', '18Chesapeake', '1846', '1817'],
    flows: [
      { id: 'buying', from: 'players', to: 'bank' },
      { id: 'capital', from: 'bank', to: 'corporations' },
      { id: 'income', from: 'bank', to: 'players' },
      { id: 'building', from: 'corporations', to: 'bank' },
      { id: 'private', from: 'corporations', to: 'players' },
      { id: 'rescue', from: 'players', to: 'corporations' },
    ],
  },
  '1822CA': {
    title: must(titles1822CA[0]),
    scenarios: titles1822CA.slice(1),
    fullName: '1822CA',
    designers: ['Robert Lecuyer', 'Simon Cutforth'],
    publisher: 'All-Aboard Games',
    hours: [6, 9],
    rulebook: 'https://boardgamegeek.com/filepage/238950/1822ca-rules',
    byDesigner: { designer: 'Simon Cutforth', games: ['1822: The Railways of Great Britain'] },
    family: ['1822MX', '1822PNW'],
    flows: [
      { id: 'bids', from: 'players', to: 'bank' },
      { id: 'income', from: 'bank', to: 'players' },
      { id: 'minorCapital', from: 'bank', to: 'minors' },
      { id: 'minorBuilding', from: 'minors', to: 'bank' },
      { id: 'shares', from: 'players', to: 'majors' },
      { id: 'takeover', from: 'majors', to: 'players' },
      { id: 'majorIncome', from: 'bank', to: 'majors' },
      { id: 'majorBuilding', from: 'majors', to: 'bank' },
      { id: 'inheritance', from: 'minors', to: 'majors' },
    ],
  },
} as const satisfies Record<Guided, Profile>;

export type FlowId<T extends Guided> = (typeof PROFILES)[T]['flows'][number]['id'];

/** Where no address is known, a link leads to a search. */
export const geekSearch = (game: string): string =>
  `https://boardgamegeek.com/geeksearch.php?${String(new URLSearchParams({ action: 'search', objecttype: 'boardgame', q: game }))}`;

export const webSearch = (words: string): string =>
  `https://duckduckgo.com/?${String(new URLSearchParams({ q: words }))}`;

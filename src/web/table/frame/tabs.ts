import { useState } from 'react';
import { isPhysical, type ActionType, type Choice, type Game } from '../../../engine/index.ts';
import { useIsPhone, useMedia } from '../../../ui/media.ts';
import type { Part, Subject } from '../../../ui/pointing.ts';
import { useStateFor } from '../state-for.ts';
import { picksHex } from '../choices.ts';

/** The views in which no move is made. A phone gives them the whole screen. */
export const LOOKUPS = ['cards', 'sheet', 'trains', 'tiles', 'game'] as const;
const TABS = ['map', 'lots', 'stock', ...LOOKUPS, 'log'] as const;
export type Tab = (typeof TABS)[number];

export const isLookup = (tab: Tab): boolean => LOOKUPS.some((lookup) => lookup === tab);

export const tabsOf = (game: Game): readonly Tab[] =>
  TABS.filter((tab) =>
    tab === 'lots' ? game.lots.length > 0 : (tab !== 'map' && tab !== 'tiles') || !isPhysical(game),
  );

/** The map, unless that is on the players' own table. */
export const mainTab = (game: Game): Tab => (isPhysical(game) ? 'stock' : 'map');

/** A wide screen has room for the market and the holdings under the map. */
export type Layout = 'phone' | 'medium' | 'wide';

export function useLayout(): Layout {
  const wide = useMedia('(width >= 1180px) and (height >= 600px)');
  return useIsPhone() ? 'phone' : wide ? 'wide' : 'medium';
}

/** Where the action of a round is. */
function tabForRound(game: Game, docked: boolean): Tab {
  const trading = docked ? 'map' : 'stock';
  if (game.ending !== null || game.round.kind === 'choices') return trading;
  if (game.round.kind === 'operating') return mainTab(game);
  return game.lots.length > 0 ? 'lots' : trading;
}

function tabShowing(game: Game, subject: Subject, docked: boolean): Tab | undefined {
  if ('hex' in subject) return 'map';
  if ('company' in subject && game.lots.includes(subject.company)) return 'lots';
  if (!('part' in subject)) return undefined;
  const ledger = docked ? undefined : 'stock';
  const tabs: Partial<Record<Part, Tab | undefined>> = {
    map: 'map',
    lots: 'lots',
    trains: 'trains',
    tiles: 'tiles',
    log: 'log',
    market: ledger,
    holdings: ledger,
    players: ledger,
  };
  return tabs[subject.part];
}

const ON_THE_MAP: readonly ActionType[] = ['lay-tile', 'place-station', 'attach', 'run'];

export const isOnTheMap = (choices: readonly Choice[]): boolean =>
  choices.some((choice) => ON_THE_MAP.includes(choice.type) || picksHex(choice));

interface Situation {
  readonly present: Game;
  readonly shown: Game;
  readonly choices: readonly Choice[];
  readonly docked: boolean;
  readonly pointer: readonly Subject[];
}

/**
 * The view follows the round, goes to the map for a move that is made there, and goes to what a lesson points at. In
 * between, the player chooses. Picking nothing goes back to the round's own view.
 */
export function useTab(
  { present, shown, choices, docked, pointer }: Situation,
  first?: Tab,
): [Tab, (tab: Tab | undefined) => void] {
  const { round, stockRound, ending } = present;
  const [picked, pick] = useStateFor<Tab>([stockRound, round.kind, ending].join(), first);
  const onTheMap = isOnTheMap(choices);
  const asked = JSON.stringify(pointer);
  const [seen, see] = useState({ choices, asked: '[]' });
  if (seen.asked !== asked) {
    see({ choices, asked });
    if (pointer.length > 0) pick(pointer.map((subject) => tabShowing(shown, subject, docked)).find(Boolean));
  } else if (seen.choices !== choices && onTheMap) {
    see({ choices, asked });
    pick(undefined);
  }
  const usual = onTheMap ? 'map' : tabForRound(shown, docked);
  return [picked && tabsOf(shown).includes(picked) ? picked : usual, pick];
}

import { useState } from 'react';
import type { ActionType, Game } from '../../engine/index.ts';
import type { Desk } from './desk.ts';
import { hasBidBoxes } from './outlook.ts';
import { useStateFor } from './state-for.ts';

const TABS = ['map', 'lots', 'stock', 'cards', 'trains', 'tiles', 'log'] as const;
export type Tab = (typeof TABS)[number];

export const tabsOf = (game: Game): readonly Tab[] => TABS.filter((tab) => tab !== 'lots' || game.lots.length > 0);

/** Whether a view has everybody's cash and certificates in it already. */
export const showsPlayers = (game: Game, tab: Tab): boolean =>
  tab === 'stock' || tab === 'cards' || (tab === 'lots' && hasBidBoxes(game));

/** Where the action of a round is. */
function tabForRound(game: Game): Tab {
  if (game.ending !== null || game.round.kind === 'choices') return 'stock';
  if (game.round.kind === 'operating') return 'map';
  return game.lots.length > 0 ? 'lots' : 'stock';
}

const ON_THE_MAP: readonly ActionType[] = ['lay-tile', 'place-station', 'mark-hex', 'attach', 'run'];

/** The view follows the round, and goes to the map for a move that is made there. In between, the player chooses. */
export function useTab(present: Game, shown: Game, { choices }: Desk, first?: Tab): [Tab, (tab: Tab) => void] {
  const { round, stockRound, ending } = present;
  const [picked, pick] = useStateFor<Tab>([stockRound, round.kind, ending].join(), first);
  const [seen, see] = useState(choices);
  if (seen !== choices) {
    see(choices);
    if (choices.some(({ type }) => ON_THE_MAP.includes(type))) pick(undefined);
  }
  return [picked && tabsOf(shown).includes(picked) ? picked : tabForRound(shown), pick];
}

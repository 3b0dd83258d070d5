import { useRef } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Level } from '../../bots/level.ts';
import type { GameRequest } from '../../engine/index.ts';
import type { Help } from '../../play/index.ts';
import { freshSeed } from '../chance.ts';
import { admitGame } from './admit.ts';

export interface Entrant {
  readonly name: string;
  readonly bot: Level | null;
}

/** Early locomotives, whose names read the same in any language. */
const BOT_NAMES = ['Novelty', 'Rocket', 'Planet', 'Lion', 'Samson', 'Jupiter', 'Bayard'];

export const nameOfBot = (seat: number): string => BOT_NAMES[seat] ?? `Bot ${String(seat + 1)}`;

/** Opens a new game at this screen, with the entrants in seat order. */
export function useStartGame() {
  const navigate = useNavigate();
  const { key } = useLocation();
  const startedFrom = useRef<string>(undefined);
  return (request: Omit<GameRequest, 'players'>, entrants: readonly Entrant[], help?: Help): void => {
    // The page stays on show while the table loads, and a further press must not make a second game.
    if (startedFrom.current === key) return;
    startedFrom.current = key;
    const bots = entrants.map(({ bot }) => bot);
    // The bots draw on the seed too, and would otherwise play every game of an unshuffled title alike.
    const seed = request.seed ?? (bots.some(Boolean) ? freshSeed() : 0);
    void navigate(admitGame({ ...request, seed, players: entrants.map(({ name }) => name) }, { bots, help }));
  };
}

import { blankGame } from '../game/blank.ts';
import type { Game } from '../game/state.ts';
import type { Title } from '../title/title.ts';

/** An empty game for a tool to fill in, so that the title's own rules can be asked about a real board. */
export const standIn = (title: Title, players: number): Game =>
  blankGame(title, {
    title: title.id,
    revision: title.revision,
    players: Array.from({ length: players }, (_, seat) => String(seat)),
    options: {},
    seed: 0,
    followSite: false,
  });

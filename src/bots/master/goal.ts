import { must } from '../../engine/index.ts';
import { winChances } from '../chances.ts';
import type { Context } from '../club/context.ts';

/** Turns everybody's standings into what one player strives for, in dollars. */
export type Goal = (standings: readonly number[]) => number;

/** What the rivals' dollars count for a player who cannot win, and who plays for worth and place. */
const LEAST_RIVALRY = 0.25;

/** A player who can win plays against whoever else can. One who cannot only minds his own worth, and all rivals alike. */
export function goalOf({ game, player, weights }: Context): Goal {
  const chances = winChances(game);
  const own = must(chances[player]);
  const hope = Math.min(1, own * game.players.length);
  const rivals = game.players.length - 1;
  const threats = chances.map((chance, seat) => {
    const even = 1 / rivals;
    const share = own < 1 ? chance / (1 - own) : even;
    return seat === player
      ? -1
      : (1 - hope) * LEAST_RIVALRY * even + (hope * Math.max(weights.rivalry, 0.7) * (share + even)) / 2;
  });
  return (standings) => standings.reduce((sum, standing, seat) => sum - standing * must(threats[seat]), 0);
}

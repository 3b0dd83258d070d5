import { decision, type Game, type PlayerId } from '../engine/index.ts';
import { ask, turnOf } from './ask.ts';
import type { BotMove } from './bot.ts';
import { botOf } from './levels.ts';
import type { Reason } from './reasons.ts';

export interface Hint extends BotMove {
  /** What the move is thought to gain, in dollars. It only compares the hints of one position. */
  readonly value: number;
  readonly reason: Reason;
}

/** The best few moves of the awaited player, best first. None for anybody else. */
export function hints(game: Game, player: PlayerId, count = 3): Hint[] {
  if (decision(game)?.awaited !== player) return [];
  const hint: Hint = {
    ...ask(botOf('club'), turnOf({ game, player })),
    value: 0,
    reason: { code: 'plain', figures: {} },
  };
  return [hint].slice(0, count);
}

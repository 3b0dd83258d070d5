import { decision, type Game, type PlayerId } from '../engine/index.ts';
import { turnOf } from './ask.ts';
import type { BotMove, Turn } from './bot.ts';
import { knowledgeOf } from './knowledge.ts';
import { plainMove } from './plain.ts';
import { because, distinct, type Option, type Reason } from './reasons.ts';
import { positionOf } from './steps.ts';
import { weighedIn } from './weighed.ts';

export interface Hint extends BotMove {
  /** What the move is thought to gain, in dollars. It only compares the hints of one position. */
  readonly value: number;
  readonly reason: Reason;
}

/** A move this much worse than doing nothing is no advice. */
const HARMFUL = 40;

/** Moves that differ only in a rotation, a price or a number of shares make one hint. */
function subjectOf({ action }: Option): string {
  const { type, power } = action;
  return JSON.stringify([
    type,
    power,
    'hex' in action ? action.hex : 'corporation' in action ? action.corporation : action,
  ]);
}

function optionsOf(turn: Turn): Option[] {
  return weighedIn(positionOf(turn.game, turn.decision)).map((move) => {
    const { action, value } = move;
    const rescue = action.type === 'bankrupt' ? knowledgeOf(turn.game).rescue?.(turn) : undefined;
    return rescue
      ? { action: rescue, value, reason: because('averts-bankruptcy') }
      : { action, value, reason: move.reason() };
  });
}

/** The best few moves of the awaited player, best first, by `master`'s judgement. None for anybody else. */
export function hints(game: Game, player: PlayerId, count = 3): Hint[] {
  const now = decision(game);
  if (now?.awaited !== player) return [];
  if (now.automatic) return [{ actions: [now.automatic], value: 0, reason: because('plain') }];
  const turn = turnOf({ game, player }, now);
  const options = optionsOf(turn);
  if (options.length === 0) {
    const move = plainMove(turn);
    return [
      {
        ...move,
        value: 0,
        reason: move.best === undefined ? because('plain') : because('best-run', { revenue: move.best }),
      },
    ];
  }
  const least = Math.min(0, options[0]?.value ?? 0) - HARMFUL;
  return distinct(
    options.filter(({ value }) => value > least),
    subjectOf,
  )
    .slice(0, count)
    .map(({ action, value, reason }) => ({ actions: [action], value: Math.round(value), reason }));
}

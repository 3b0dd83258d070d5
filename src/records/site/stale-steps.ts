import { operatingId, waitingStep, type Action, type Game } from '../../engine/index.ts';
import { recordRoomOf } from '../room.ts';
import type { Item } from './live.ts';
import type { SiteMove } from './schema.ts';

const ANSWERS: Readonly<Record<'station' | 'run', readonly SiteMove['type'][]>> = {
  station: ['pass', 'place_token'],
  run: ['run_routes', 'choose'],
};

/** Powers, purchases of privates and the end of the game may come at any step, and say nothing about which waits. */
const belongsToStep = (move: SiteMove): boolean =>
  move.entity_type !== 'company' && move.type !== 'buy_company' && move.type !== 'end_game';

function nextMove(items: readonly Item[], from: number): SiteMove | undefined {
  for (let index = from; index < items.length; index++) {
    const move = items[index]?.move;
    if (move) return move;
  }
  return undefined;
}

/**
 * The site sometimes skips a step at which we wait, because of what it remembers or has forgotten. Where
 * the record shows that it did, this is the move that leaves the step.
 */
export function impliedMove(game: Game, items: readonly Item[], from: number): Action | undefined {
  const { step } = game;
  if (game.ending || (step !== 'station' && step !== 'run')) return undefined;
  const next = nextMove(items, from);
  if (!next || !belongsToStep(next) || ANSWERS[step].includes(next.type)) return undefined;
  const by = operatingId(game);
  const stale = waitingStep(game).isStale?.(game);
  if (step === 'run') return stale ? { type: 'run', by, routes: [] } : undefined;
  return stale || recordRoomOf(game).mayOverlookCity?.(game) ? { type: 'pass', by, step } : undefined;
}

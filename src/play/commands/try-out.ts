import { apply, makerOf } from '../../engine/index.ts';
import type { Action, Game, PlayerId } from '../../engine/index.ts';
import type { Denial } from './commands.ts';
import { consentTo } from './consent.ts';

/** A legal action that has been tried out. */
export interface Trial {
  readonly action: Action;
  readonly player: PlayerId;
  readonly consent: readonly PlayerId[];
  readonly game: Game;
}

/** Tries actions in turn, each only if `forbid` has nothing against its player. It changes nothing. */
export function tryOut(
  start: Game,
  actions: readonly Action[],
  best: number | undefined,
  forbid: (player: PlayerId) => Denial | undefined,
): Trial[] | Denial {
  // `best` can speak for one run only, and without it each run costs a search.
  if (actions.filter(({ type }) => type === 'run').length > 1) return { objection: 'one-at-a-time' };
  const trials: Trial[] = [];
  for (const action of actions) {
    const game = trials.at(-1)?.game ?? start;
    const outcome = apply(game, action, { best });
    if (!outcome.ok) return outcome.refusal;
    const player = makerOf(game, action);
    const denial = forbid(player);
    if (denial) return denial;
    trials.push({ action, player, consent: consentTo(game, action), game: outcome.game });
  }
  return trials;
}

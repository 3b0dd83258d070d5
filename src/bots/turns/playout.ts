import { decision, must, play, type Action, type Game } from '../../engine/index.ts';
import type { Chance } from '../chance.ts';
import { passIn } from '../choices.ts';
import { plainMove } from '../plain.ts';
import { chosen } from '../reasons.ts';
import { positionOf, ruledOptions } from '../steps.ts';
import type { Position } from '../tactics.ts';
import { CARE } from '../track/lookahead.ts';

/** Whether the latest action of a draft has ended a turn. */
export const endsTurn = ({ round, events, ending }: Game): boolean =>
  ending !== null ||
  (round.kind !== 'operating' && !(round.kind === 'stock' && round.acted)) ||
  events.some(({ type }) => type === 'turn-began');

/** Plays a draft on in place, with no search and no deals. Self-play and the search's rollouts both run on it. */
export class Playout {
  readonly game: Game;
  /** The actions of a whole turn. */
  private readonly planOf: (position: Position) => readonly Action[];
  private readonly chance: Chance;
  private readonly onAction: ((action: Action) => void) | undefined;
  /** What is left of the current turn's plan. Once that is nothing, the player passes. */
  private planned: Action[] | undefined;

  constructor(draft: Game, planOf: Playout['planOf'], chance: Chance, onAction?: (action: Action) => void) {
    this.game = draft;
    this.planOf = planOf;
    this.chance = chance;
    this.onAction = onAction;
  }

  /** Has the current turn played by a plan that is already made. */
  adopt(actions: readonly Action[]): void {
    this.planned = [...actions];
  }

  /** Makes the next move. */
  step(): void {
    const { game, chance } = this;
    const now = must(decision(game));
    if (now.automatic) {
      this.make(now.automatic);
      return;
    }
    const position = positionOf(game, now);
    const { player, choices } = position;
    const ruled = ruledOptions({ game, player, decision: now, choices, care: CARE.hasty, noise: chance.fraction() });
    if (ruled) {
      this.planned = undefined;
      const action = chosen(ruled, chance)?.action;
      for (const each of action ? [action] : plainMove({ ...position, chance }).actions) this.make(each);
      return;
    }
    let action = this.planned && (this.planned.shift() ?? passIn(choices));
    if (!action) action = (this.planned = [...this.planOf(position)]).shift();
    this.make(must(action, 'a plan for the turn'));
  }

  make(action: Action): void {
    const refusal = play(this.game, action);
    if (refusal) throw new Error(`A playout made an illegal move (${refusal.code}): ${JSON.stringify(action)}`);
    if (endsTurn(this.game)) this.planned = undefined;
    this.onAction?.(action);
  }
}

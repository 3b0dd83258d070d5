import { decision as decisionOf, makerOf, must } from '../engine/index.ts';
import type { Action, Decision, Game, PlayerId } from '../engine/index.ts';
import type { Bot, BotMove, Turn } from './bot.ts';
import { seededChance, type Chance } from './chance.ts';
import { isDealOf } from './offers.ts';
import { plainMove } from './plain.ts';

export interface Question {
  readonly game: Game;
  /** The player whom the game awaits. */
  readonly player: PlayerId;
  /** The same seed and position always give the same move. */
  readonly seed?: number | undefined;
  /** Scales the search budget; 1 unless given. */
  readonly effort?: number | undefined;
  /** The deals that were turned down in this step. None is offered again, at any price. */
  readonly refused?: readonly Action[] | undefined;
}

/** One seed serves a whole game, since the position is stirred into it. */
function chanceAt(game: Game, seed: number): Chance {
  let hash = 0;
  const stir = (value: unknown) => {
    const number = typeof value === 'number' ? value : Array.isArray(value) ? value.length : 0;
    hash = Math.imul(hash ^ number ^ (hash >>> 15), 0x2c1b3c6d) + 1;
  };
  for (const value of [
    seed,
    seed / 2 ** 32,
    game.bank,
    game.arrivals,
    game.stockRound,
    ...Object.values<unknown>({ ...game.round }),
  ])
    stir(value);
  for (const { cash } of [...game.players, ...game.corporations]) stir(cash);
  for (const { price } of game.bids) stir(price);
  return seededChance(hash | 0);
}

export function turnOf({ game, player, seed = 0, effort = 1, refused = [] }: Question, known?: Decision): Turn {
  const decision = known ?? must(decisionOf(game), 'a game that is not over');
  const choices = decision.choices.filter(
    (choice) =>
      choice.type !== 'end-game' &&
      choice.type !== 'correct' &&
      makerOf(game, choice) === player &&
      !refused.some((action) => isDealOf(choice, action)),
  );
  if (choices.length === 0)
    throw new Error(`Player ${String(player)} has no move: the game awaits player ${String(decision.awaited)}.`);
  let chance: Chance | undefined;
  return {
    game,
    player,
    decision,
    choices,
    effort,
    // Most moves need none, and seeding is slower than they are.
    get chance() {
      return (chance ??= chanceAt(game, seed));
    },
  };
}

/** A bot's next move. It is not troubled where there is nothing to decide. */
export function ask(bot: Bot, turn: Turn): BotMove {
  const action = turn.decision.automatic ?? bot.move(turn);
  if (action instanceof Promise) throw new Error('A bot’s move must return an action, not a promise of one.');
  return action ? { actions: [action] } : plainMove(turn);
}

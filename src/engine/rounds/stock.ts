import { blankStockRound, clearStockTurn } from '../game/blank.ts';
import { emit } from '../moves/events.ts';
import type { Game, Purchase, StockRound } from '../game/state.ts';
import type { PlayerId } from '../game/ids.ts';
import { playerAfter, stockRoundOf } from '../game/lookup.ts';
import { must } from '../must.ts';
import type { Refusal } from '../moves/refusals.ts';
import type { Move, RoundRules, Step } from '../moves/steps.ts';

export interface StockRoundRules {
  /** What a player may do in his turn, beside passing. */
  readonly moves: readonly Move[];
  /** Why he may not pass yet: he is over a limit and must sell. */
  refusePass(game: Game): Refusal | undefined;
  /** Whether the game waits for the player on turn. If not, his turn ends by itself. */
  waits(game: Game): boolean;
  /** A decision that comes before any player's turn. */
  readonly opening?: Step;
  /** What happens once all have passed. */
  end(game: Game): void;
}

export const playerOnTurn = (game: Game): PlayerId => stockRoundOf(game).player;

export function beginStockRound(game: Game): void {
  game.stockRound++;
  game.round = blankStockRound(must(game.order[0]));
  emit(game, { type: 'round-began', round: 'stock', stockRound: game.stockRound, number: 0 });
}

/** The player on turn has done something, so his turn is no pass. */
export function noteAction(game: Game): StockRound {
  const round = stockRoundOf(game);
  round.acted = true;
  round.lastToAct = round.player;
  return round;
}

export function notePurchase(game: Game, purchase: Purchase): void {
  const round = noteAction(game);
  round.bought = [...round.bought, purchase];
}

function nextTurn(game: Game, round: StockRound): void {
  if (!round.acted && !round.turnOver) emit(game, { type: 'skipped', player: round.player });
  round.passes = round.acted ? 0 : round.passes + 1;
  round.player = playerAfter(game, round.player);
  clearStockTurn(round);
}

export function stockRound(rules: StockRoundRules): RoundRules {
  const pass: Move<'pass'> = {
    type: 'pass',
    barred: (game) => rules.refusePass(game),
    offers: (game) => [{ type: 'pass', by: playerOnTurn(game), step: 'stock' }],
    check: () => undefined,
    play(game, { by }) {
      const round = stockRoundOf(game);
      if (!round.acted) emit(game, { type: 'passed', by, step: 'stock' });
      round.turnOver = true;
    },
  };
  const step: Step = {
    name: 'stock',
    moves: [...rules.moves, pass],
    actor: playerOnTurn,
    waits: (game) => !stockRoundOf(game).turnOver && rules.waits(game),
    duty: (game) => rules.refusePass(game) && { kind: 'sell-shares' },
  };
  return {
    steps: rules.opening ? [step, rules.opening] : [step],
    advance(game) {
      if (rules.opening?.waits(game)) return rules.opening;
      const round = stockRoundOf(game);
      while (round.passes < game.players.length) {
        if (step.waits(game)) return step;
        nextTurn(game, round);
      }
      rules.end(game);
      return undefined;
    },
  };
}

import { payIncome } from '../companies/ownership.ts';
import { blankOperatingTurn } from '../game/blank.ts';
import { emit } from '../moves/events.ts';
import type { Corporation, Game, OperatingRound, StepName } from '../game/state.ts';
import { operating, operatingId, operatingRoundOf, presidentOf } from '../game/lookup.ts';
import type { Refusal } from '../moves/refusals.ts';
import { marketOrder } from '../shares/prices.ts';
import type { Move, RoundRules, Step } from '../moves/steps.ts';

export interface OperatingRoundRules {
  /** A corporation's turn, in order (C8.6). */
  readonly turn: readonly Step[];
  /** Decisions that hold up the turn, the most urgent first. */
  readonly interruptions: readonly Step[];
  readonly sideMoves?: readonly Move[];
  /** C4.2: called at the start of a corporation's first turn. */
  placeHome?(game: Game, corporation: Corporation): void;
}

/** The privates pay, and the floated corporations line up by their prices. */
export function beginOperatingRound(game: Game, number: number, of: number): void {
  const order = marketOrder(game).map(({ id }) => id);
  game.round = blankOperatingTurn(number, of, order, 0);
  emit(game, { type: 'round-began', round: 'operating', stockRound: game.stockRound, number });
  payIncome(game);
}

/** Ends the step that waits, whatever else it would allow. */
export function endStep(game: Game): void {
  operatingRoundOf(game).progress = 'done';
}

export const isFirstTurn = (corporation: Corporation): boolean => corporation.turns === 1;

/** The operating corporation declines the rest of a step. */
export const passStep = (step: StepName, barred?: (game: Game) => Refusal | undefined): Move<'pass'> => ({
  type: 'pass',
  barred,
  offers: (game) => [{ type: 'pass', by: operatingId(game), step }],
  check: () => undefined,
  play(game, { by }) {
    emit(game, { type: 'passed', by, step });
    endStep(game);
  },
});

export function roundOfTurns(rules: OperatingRoundRules): RoundRules {
  function beginTurn(game: Game, round: OperatingRound): void {
    const corporation = operating(game);
    round.stage = 0;
    corporation.turns++;
    emit(game, { type: 'turn-began', corporation: corporation.id, president: presidentOf(corporation) });
    if (isFirstTurn(corporation)) rules.placeHome?.(game, corporation);
  }

  function continueTurn(game: Game, round: OperatingRound, onSkip?: (step: Step) => void): Step | undefined {
    for (const step of rules.interruptions) {
      while (step.unasked && step.waits(game)) step.unasked(game);
      if (!step.waits(game)) continue;
      if (step.comesLate?.(game)) nextStep(game, round, onSkip);
      return step;
    }
    return nextStep(game, round, onSkip);
  }

  function nextStep(game: Game, round: OperatingRound, onSkip?: (step: Step) => void): Step | undefined {
    for (let step = rules.turn[round.stage]; step; step = rules.turn[++round.stage]) {
      if (round.progress !== 'done' && step.waits(game)) {
        if (round.progress === 'reached') step.begin?.(game);
        round.progress = 'waited';
        return step;
      }
      if (round.progress === 'reached') {
        onSkip?.(step);
        step.skip?.(game);
      } else step.end?.(game);
      round.progress = 'reached';
    }
    return undefined;
  }

  return {
    steps: [...rules.turn, ...rules.interruptions],
    sideMoves: rules.sideMoves,
    advance(game, onSkip) {
      for (let round = operatingRoundOf(game); round.index < round.order.length;) {
        if (round.stage < 0) beginTurn(game, round);
        const step = continueTurn(game, round, onSkip);
        if (step) return step;
        game.round = round = blankOperatingTurn(round.number, round.of, round.order, round.index + 1);
      }
      return undefined;
    },
  };
}

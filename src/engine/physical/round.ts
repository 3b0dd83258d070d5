import type { RoundRules, Step } from '../moves/steps.ts';
import { roundOfTurns, type OperatingRoundRules } from '../rounds/operating.ts';
import { withoutTiles } from './turn.ts';

const standIns = (step: Step): readonly Step[] =>
  step.physical ?? [step.moves.some(({ type }) => type === 'lay-tile') ? withoutTiles(step) : step];

/** A round of such turns, which also knows how it goes on a physical board. */
export const operatingRound = (rules: OperatingRoundRules): RoundRules => ({
  ...roundOfTurns(rules),
  physical: roundOfTurns({
    ...rules,
    turn: rules.turn.flatMap(standIns),
    interruptions: rules.interruptions.flatMap(standIns),
  }),
});

import { makerOf, type Choice, type Decision, type Game } from '../engine/index.ts';
import { ofType, passing } from './choices.ts';
import { freeMoves } from './free-moves.ts';
import { knowledgeOf } from './knowledge.ts';
import { because, type Option } from './reasons.ts';
import type { Context, Position, StepPlay } from './tactics.ts';
import { layOptions } from './track/lays.ts';
import type { Lookahead } from './track/lookahead.ts';
import { stationOptions } from './track/stations.ts';
import { calendarOf } from './value/calendar.ts';

export function lookaheadOf({ game, care }: Context): Lookahead {
  const { toEnd, rest } = calendarOf(game);
  return { care, roundsLeft: Math.max(0, Math.round(toEnd - rest)) };
}

/** Any step in which a city is picked for a station. */
export const pickCity = (context: Context): Option[] => [
  ...passing(context.choices, because('station-kept')),
  ...ofType(context.choices, 'place-station').flatMap((choice) =>
    stationOptions(context.game, choice, context.player, lookaheadOf(context)),
  ),
];

/** The steps that every title has. A family adds its own to them. */
export const CORE_STEPS = {
  stock: 'judged',
  track: (context) => layOptions(context.game, context.choices, lookaheadOf(context)),
  station: pickCity,
  'pick-city': pickCity,
  dividend: 'judged',
  trains: 'judged',
} satisfies Record<string, StepPlay>;

/** The awaited player's decision, with the choices that need nobody's consent. */
export function positionOf(game: Game, decision: Decision): Position {
  const { actor, awaited } = decision;
  const isOwn = (choice: Choice) => !choice.consent && (choice.by === actor || makerOf(game, choice) === awaited);
  return { game, player: awaited, decision, choices: decision.choices.filter(isOwn) };
}

/** The moves that a rule has weighed: none where the plain move is right, and nothing where the net decides. */
export function ruledOptions(context: Context): Option[] | undefined {
  const { game, choices } = context;
  const free = freeMoves(game, choices);
  if (free.length > 0) return free;
  const play = knowledgeOf(game).steps[game.step];
  return play === 'judged' ? undefined : (play?.(context) ?? []);
}

import { must, type Action } from '../engine/index.ts';
import type { Bot, Turn } from './bot.ts';
import type { Chance } from './chance.ts';
import { bargainer } from './deals.ts';
import { knowledgeOf } from './knowledge.ts';
import { bestBy, chosen, distinct, type Option } from './reasons.ts';
import { crowdingOf } from './search/rollout.ts';
import { search } from './search/search.ts';
import { ruledOptions } from './steps.ts';
import type { Position } from './tactics.ts';
import { CARE, type Care } from './track/lookahead.ts';
import type { Taste } from './turns/candidates.ts';
import { CAREFUL, mindFor, Planner, type Plan } from './turns/planner.ts';
import { withoutAfterthoughts } from './turns/sales.ts';
import { Accounts } from './value/accounts.ts';
import { facesBill, isRaided } from './value/exposure.ts';
import { projectOf } from './value/project.ts';

/** The levels are one player, who looks more or less far and slips more or less often. */
export interface Skill {
  /** How hard he looks when he builds, and how many plans for a turn he carries further. */
  readonly care: Care;
  readonly breadth: number;
  readonly searches: boolean;
  /** By up to so many dollars he misjudges moves that are better than doing nothing. */
  readonly slip: number;
  /** Whether he stops to think when he may have to pay for a train, his own corporation's or a dumped one's. */
  readonly fearsBills?: true;
  /** The kinds of move that he is slow to think of. */
  readonly habit: Taste;
}

/** A slip in building, whose gains are smaller, as a part of one in the other steps. */
const TRACK_SLIP = 0.4;

/** On a crowded map, thorough building would take most of a smaller effort than this. */
const THOROUGH_EFFORT = 0.05;

/** The best plan for each first move, best first. */
export function plansFor(position: Position, { breadth, habit }: Pick<Skill, 'breadth' | 'habit'>): Plan[] {
  const { game, player } = position;
  const mind = mindFor(game, breadth, habit);
  const planner = new Planner(mind, player, projectOf(game, player));
  return distinct(planner.plansFrom(position), ({ actions }) => JSON.stringify(actions[0]));
}

/** One of the moves that beat `floor`. So a slip misses a better move, and never makes a harmful one. */
function withSlip<T extends { readonly value: number }>(
  moves: readonly T[],
  floor: number,
  slip: number,
  chance: Chance,
) {
  const sound = moves.filter(({ value }) => value > floor);
  return bestBy(sound, ({ value }) => value + slip * chance.fraction()) ?? bestBy(moves, ({ value }) => value);
}

function byRule(options: readonly Option[], { slip }: Skill, chance: Chance): Option | undefined {
  const isBuilding = options.some(({ action }) => action.type === 'lay-tile');
  return isBuilding && slip > 0 ? withSlip(options, 0, TRACK_SLIP * slip, chance) : chosen(options, chance);
}

/** His skill in this turn. Nobody slips while he floats a corporation, or when a rival is about to take one from him. */
function alerted({ game, player }: Position, skill: Skill): Skill {
  const accounts = game.round.kind === 'stock' && new Accounts(game);
  if (accounts && skill.fearsBills && facesBill(accounts, player))
    return { ...skill, slip: 0, breadth: CAREFUL, habit: {} };
  const isFloating = game.corporations.some(
    ({ president, floated, closed }) => president === player && !floated && !closed,
  );
  return isFloating || (accounts && isRaided(accounts, player)) ? { ...skill, slip: 0 } : skill;
}

function bySearch({ effort, chance }: Turn, position: Position, skill: Skill): Plan | undefined {
  return search(position, plansFor(position, skill), effort, chance.between(0, 2 ** 20))[0];
}

function atSight({ chance }: Turn, position: Position, usual: Skill): Plan | undefined {
  const skill = alerted(position, usual);
  const plans = plansFor(position, skill);
  const idle = plans.find(({ kinds }) => !kinds.some((kind) => kind !== 'dividend'));
  return withSlip(plans, idle?.value ?? Infinity, skill.slip, chance);
}

function moveOf(turn: Turn, skill: Skill): Action | undefined {
  const { game, player, decision, chance } = turn;
  const choices = turn.choices.filter(({ consent }) => !consent);
  const position = withoutAfterthoughts({ game, player, decision, choices });
  const isPressed = skill.searches && turn.effort < THOROUGH_EFFORT && crowdingOf(game) > 1;
  const ruled = ruledOptions({ ...position, care: isPressed ? CARE.steady : skill.care, noise: chance.fraction() });
  if (ruled) return byRule(ruled, skill, chance)?.action;
  const [action] = must((skill.searches ? bySearch : atSight)(turn, position, skill)).actions;
  return (action?.type === 'bankrupt' ? knowledgeOf(game).rescue?.(turn) : undefined) ?? action;
}

export const playerWith = (skill: Skill): Bot => ({ move: (turn) => moveOf(turn, skill), ...bargainer });

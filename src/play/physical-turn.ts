import { copyGame, decision, play } from '../engine/index.ts';
import type { Action, Choice, Decision, Dividend, Game, Refusal } from '../engine/index.ts';

// Beside a real board, a corporation's whole turn is told at once, and becomes the actions of its steps.

/** What the players say that the turn was. */
export interface TurnEntry {
  readonly track: number;
  /** The answer to what the turn asks before the run. */
  readonly yes: boolean;
  /** The cost of the station, if one was placed. */
  readonly station: number | undefined;
  readonly revenue: number;
  readonly mail: number;
  readonly apart: number;
  /** Without it, the plan stops where a dividend is to be chosen. */
  readonly dividend?: Dividend;
  /** Whether the turn stays open after the dividend. */
  readonly more: boolean;
}

export const IDLE_TURN: TurnEntry = {
  track: 0,
  yes: false,
  station: undefined,
  revenue: 0,
  mail: 0,
  apart: 0,
  more: true,
};

const ASKED = ['pay-track', 'answer', 'pay-station', 'declare-run', 'dividend'] as const;
type Asked = (typeof ASKED)[number];

export interface TurnPlan {
  readonly actions: readonly Action[];
  /** The choices that the entry takes up, as they stood when it came to them. */
  readonly asked: { readonly [T in Asked]?: Choice<T> };
  /** Why it stopped short, where the entry is at fault. */
  readonly refusal?: Refusal;
}

const isAsked = (choice: Choice): choice is Choice<Asked> => ASKED.some((type) => type === choice.type);

function actionFor(choice: Choice<Asked>, entry: TurnEntry, pass: Action): Action | undefined {
  const { by } = choice;
  const { track, yes, station, revenue, mail, apart, dividend } = entry;
  switch (choice.type) {
    case 'pay-track':
      return track > 0 ? { type: choice.type, by, cost: track } : pass;
    case 'answer':
      return { type: choice.type, by, step: choice.step, yes };
    case 'pay-station':
      return station === undefined ? pass : { type: choice.type, by, cost: station };
    case 'declare-run':
      return {
        type: choice.type,
        by,
        revenue,
        ...(choice.mail && mail > 0 && { mail }),
        ...(choice.apart !== undefined && apart > 0 && { apart }),
      };
    case 'dividend':
      return dividend && { type: choice.type, by, kind: dividend };
  }
}

/** Before the track, only the chance to take a private is passed over unseen. */
const isPrelude = ({ choices, actor }: Decision): boolean =>
  choices.every(
    ({ type, by, power }) => by !== actor || power !== undefined || type === 'pass' || type === 'buy-company',
  );

const hasRun = ({ events }: Game): boolean => events.some(({ type }) => type === 'dividend');

export const isNewTurn = ({ events }: Game): boolean =>
  events.some(({ type }) => type === 'turn-began' || type === 'round-began');

/** The actions that an entry stands for, up to the end of the turn or to a decision that it does not cover. */
export function planTurn(game: Game, entry: TurnEntry): TurnPlan {
  const draft = copyGame(game);
  const actions: Action[] = [];
  const asked: Partial<Record<Asked, Choice>> = {};
  const plan = { actions, asked: asked as TurnPlan['asked'] };
  const actor = game.round.kind === 'operating' && game.pending.length === 0 && decision(game)?.actor;
  let paid = false;
  for (let now = decision(draft); now && now.actor === actor; now = decision(draft)) {
    const own = now.choices.filter(({ by, power }) => by === actor && power === undefined);
    const pass: Action = { type: 'pass', by: now.actor, step: now.step };
    const [choice, separate] = own.filter(isAsked);
    let action: Action | undefined;
    if (paid) action = entry.more || !own.some(({ type }) => type === 'pass') ? undefined : pass;
    else if (!choice) action = isPrelude(now) && own.some(({ type }) => type === 'pass') ? pass : undefined;
    else if (!separate) {
      asked[choice.type] = choice;
      action = actionFor(choice, entry, pass);
    }
    if (!action) break;
    const refusal = play(draft, action);
    if (refusal) return { ...plan, refusal };
    actions.push(action);
    if (isNewTurn(draft)) break;
    paid ||= hasRun(draft);
  }
  return plan;
}

/** What the rest of the turn asks, while its dividend is still to come. Otherwise nothing. */
export function turnSheetOf(game: Game): TurnPlan['asked'] | undefined {
  const { actions, asked } = planTurn(game, IDLE_TURN);
  const draft = copyGame(game);
  const reachesDividend = actions.some((action) => !play(draft, action) && hasRun(draft));
  return reachesDividend ? asked : undefined;
}

const TOLD_AT_ONCE: readonly Action['type'][] = [...ASKED, 'pass'];

/** Whether two moves that follow each other in one turn may have been told together. */
export const areToldTogether = (first: Action, second: Action): boolean =>
  typeof first.by === 'string' &&
  first.by === second.by &&
  [first, second].every(({ type }) => TOLD_AT_ONCE.includes(type));

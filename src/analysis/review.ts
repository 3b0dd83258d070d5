import { botMove, winChances, type Level } from '../bots/index.ts';
import { decision, makerOf, must, startGame } from '../engine/index.ts';
import type { Action, Game, GameEvent, PlayerId } from '../engine/index.ts';
import type { Progress } from './missed.ts';
import { transitionsOf, positionAfter, positionAt, type Story } from './replay.ts';

const TURNING_POINTS = 5;
/** A smaller change is within the noise of the estimate. */
const LEAST_SWING = 0.02;
/** In decisions: about one turn for everybody. */
const LASTS_FOR = 12;
const ADVISER: Level = 'master';
/** Of the bot's usual search, since it is asked several times while somebody waits. */
const EFFORT = 0.25;
/** The share of the work that goes into the chances. The rest is the bot's. */
const CHANCES_SHARE = 0.5;

/** Each player's chance to win, by seat, at a moment when somebody had a choice or the game was over. */
export interface Estimate {
  readonly moment: number;
  readonly chances: readonly number[];
}

/** A move, what it caused, and the chances once the moves that need no thought had followed it. */
export interface Line {
  readonly actions: readonly Action[];
  readonly events: readonly GameEvent[];
  readonly chances: readonly number[];
}

export interface TurningPoint {
  /** The moment at which the move was about to be made. */
  readonly moment: number;
  readonly player: PlayerId;
  readonly before: readonly number[];
  readonly played: Line;
  /** The share of the chance to win that changed hands, and did not change back at once. */
  readonly swing: number;
  /** None for a move out of turn, about which a bot is not asked. */
  readonly bot?: Line & { readonly agrees: boolean };
}

export interface Review {
  readonly estimates: readonly Estimate[];
  /** In the order of the game. */
  readonly turningPoints: readonly TurningPoint[];
}

/** The chances of one player over some estimates, on average. */
const meanOf = (estimates: readonly Estimate[], seat: number): number =>
  estimates.reduce((sum, { chances }) => sum + must(chances[seat]), 0) / estimates.length;

/** How much chance changed hands on the way to an estimate, not counting what the moves around it gave back. */
export function lastingSwing(estimates: readonly Estimate[], index: number): number {
  const [earlier, later] = [
    estimates.slice(Math.max(0, index - LASTS_FOR), index),
    estimates.slice(index, index + LASTS_FOR),
  ];
  const shifts = must(later[0]).chances.map((chance, seat) => {
    const atOnce = chance - meanOf(earlier.slice(-1), seat);
    const inTime = meanOf(later, seat) - meanOf(earlier, seat);
    return atOnce * inTime > 0 ? Math.min(Math.abs(atOnce), Math.abs(inTime)) : 0;
  });
  return shifts.reduce((sum, shift) => sum + shift, 0) / 2;
}

/** A run only shows what the track was worth, and the last move only ends the doubt. */
const isDecision = ({ type }: Action, after: Game): boolean => type !== 'run' && type !== 'attach' && !after.ending;

const sameMove = (one: Action, other: Action): boolean => {
  const spelt = (action: Action) => JSON.stringify(action, Object.keys(action).sort());
  // Trains of one name and price are alike, whichever card is meant.
  const plain = (action: Action) => (action.type === 'buy-train' ? { ...action, train: '' } : action);
  return spelt(plain(one)) === spelt(plain(other));
};

function withBotMove(game: Game, point: TurningPoint): TurningPoint {
  if (decision(game)?.awaited !== point.player) return point;
  const { actions } = botMove({ level: ADVISER, game, player: point.player, seed: point.moment, effort: EFFORT });
  if (sameMove(must(actions[0]), must(point.played.actions[0]))) {
    return { ...point, bot: { ...point.played, agrees: true } };
  }
  let position = game;
  const events = actions.flatMap((action) => (position = positionAfter(position, action)).events);
  for (let next = decision(position)?.automatic; next; next = decision(position)?.automatic) {
    position = positionAfter(position, next);
  }
  return { ...point, bot: { actions, events, chances: winChances(position), agrees: false } };
}

export function reviewOf(story: Story, progress?: Progress): Review {
  const estimates: Estimate[] = [{ moment: 0, chances: winChances(startGame(story.setup)) }];
  /** The places of the estimates that follow a decision. */
  const decided: number[] = [];
  for (const { moment, after } of transitionsOf(story)) {
    if (moment < story.moves.length && decision(after)?.automatic) continue;
    if (isDecision(must(story.moves[must(estimates.at(-1)).moment]), after)) decided.push(estimates.length);
    estimates.push({ moment, chances: winChances(after) });
    progress?.((CHANCES_SHARE * moment) / story.moves.length);
  }

  const largest = decided
    .map((index) => ({ index, swing: lastingSwing(estimates, index) }))
    .filter(({ swing }) => swing >= LEAST_SWING)
    .sort((a, b) => b.swing - a.swing)
    .slice(0, TURNING_POINTS)
    .sort((a, b) => a.index - b.index);
  const turningPoints = largest.map(({ index, swing }, place) => {
    const [{ moment, chances: before }, { chances }] = [must(estimates[index - 1]), must(estimates[index])];
    const [game, action] = [positionAt(story, moment), must(story.moves[moment])];
    const played = { actions: [action], events: positionAfter(game, action).events, chances };
    const point = withBotMove(game, { moment, player: makerOf(game, action), before, played, swing });
    progress?.(CHANCES_SHARE + ((1 - CHANCES_SHARE) * (place + 1)) / largest.length);
    return point;
  });
  return { estimates, turningPoints };
}

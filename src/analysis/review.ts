import { botMove, winChances, type Level } from '../bots/index.ts';
import { decision, must, playerOf, startGame } from '../engine/index.ts';
import type { Action, Game, GameEvent, PlayerId } from '../engine/index.ts';
import type { Progress } from './missed.ts';
import { beatsOf, positionAfter, type Story } from './replay.ts';

const TURNING_POINTS = 5;
/** A smaller change is within the noise of the estimate. */
const LEAST_SWING = 0.02;
const ADVISER: Level = 'master';
/** The share of the work that goes into the chances. The rest is the bot's. */
const CHANCES_SHARE = 0.75;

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
  /** The share of the chance to win that changed hands. */
  readonly swing: number;
  /** None for a move out of turn, about which a bot is not asked. */
  readonly bot?: Line & { readonly agrees: boolean };
}

export interface Review {
  readonly estimates: readonly Estimate[];
  /** In the order of the game. */
  readonly turningPoints: readonly TurningPoint[];
}

interface Candidate {
  readonly game: Game;
  readonly point: TurningPoint;
}

const swingBetween = (before: readonly number[], after: readonly number[]): number =>
  before.reduce((sum, chance, seat) => sum + Math.abs(must(after[seat]) - chance), 0) / 2;

/** A run only shows what the track was worth, and the last move only ends the doubt. */
const isDecision = ({ type }: Action, after: Game): boolean => type !== 'run' && type !== 'attach' && !after.ending;

const sameMove = (one: Action, other: Action): boolean => {
  const spelt = (action: Action) => JSON.stringify(action, Object.keys(action).sort());
  // Trains of one name and price are alike, whichever card is meant.
  const plain = (action: Action) => (action.type === 'buy-train' ? { ...action, train: '' } : action);
  return spelt(plain(one)) === spelt(plain(other));
};

function withBotMove({ game, point }: Candidate): TurningPoint {
  if (decision(game)?.awaited !== point.player) return point;
  const { actions } = botMove({ level: ADVISER, game, player: point.player, seed: point.moment });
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
  let candidates: Candidate[] = [];
  let chosen;
  for (const beat of beatsOf(story)) {
    chosen ??= beat;
    if (beat.moment < story.moves.length && decision(beat.after)?.automatic) continue;

    const [before, chances] = [must(estimates.at(-1)).chances, winChances(beat.after)];
    estimates.push({ moment: beat.moment, chances });
    const { moment, action, before: game, after } = chosen;
    const swing = swingBetween(before, chances);
    if (swing >= LEAST_SWING && isDecision(action, beat.after)) {
      const played = { actions: [action], events: after.events, chances };
      const point = { moment: moment - 1, player: playerOf(game, action.by), before, played, swing };
      candidates = [...candidates, { game, point }]
        .sort((a, b) => b.point.swing - a.point.swing)
        .slice(0, TURNING_POINTS);
    }
    chosen = undefined;
    progress?.((CHANCES_SHARE * beat.moment) / story.moves.length);
  }

  const turningPoints = candidates.map((candidate, index) => {
    const point = withBotMove(candidate);
    progress?.(CHANCES_SHARE + ((1 - CHANCES_SHARE) * (index + 1)) / candidates.length);
    return point;
  });
  return { estimates, turningPoints: turningPoints.sort((a, b) => a.moment - b.moment) };
}

import { playOn, type Level } from '../bots/index.ts';
import { titleOf, type Game } from '../engine/index.ts';
import { Lines, placeNotes, type Save } from '../records/index.ts';
import type { Progress } from './missed.ts';
import { positionAt, storyOf } from './replay.ts';

/** The game as it stood at a moment, with nothing to redo. */
export function branchAt({ notes: all, ...save }: Save, moment: number): Save {
  const lines = new Lines(save.log);
  const log = lines.live.slice(0, moment);
  const notes = placeNotes(lines, all).flatMap(({ moment: at, text, undone }) => {
    const move = log[at - 1];
    return move && !undone ? [{ move: move.number, text }] : [];
  });
  return { ...save, ...(notes[0] && { notes }), imported: Math.min(save.imported, log.at(-1)?.number ?? 0), log };
}

export interface Playout {
  readonly level: Level;
  readonly seed: number;
}

/** Roughly how far a game has come, from 0 to 1: the phases go by first, and then the bank runs dry. */
function maturity(game: Game, bank: number): number {
  const phases = game.phase / (titleOf(game).phases.length - 1);
  return (phases + Math.min(1, Math.max(0, 1 - game.bank / bank))) / 2;
}

/** Bots take every seat and play to the end. */
export function finishByBots(save: Save, { level, seed }: Playout, progress?: Progress): Save {
  const story = storyOf(save);
  const start = positionAt(story, story.moves.length);
  const bank = Math.max(1, start.bank);
  const from = maturity(start, bank);
  let done = 0;
  const until = (game: Game) => {
    done = Math.max(done, (maturity(game, bank) - from) / (1 - from || 1));
    progress?.(done);
    return false;
  };
  const seats = start.players.map(() => level);
  const last = save.log.at(-1)?.number ?? 0;
  const moves = playOn(start, seats, { seed, until }).log.map((move) => ({ ...move, number: last + move.number }));
  return { ...save, log: [...save.log, ...moves] };
}

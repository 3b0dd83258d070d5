import { describe, expect, test } from 'vitest';
import { bestRun, operating, phaseOf } from '../../src/engine/index.ts';
import { bids, buysTrain, cue, declares, lays, places, sells, takes } from '../../src/guide/lessons/cues.ts';
import { Exercise } from '../../src/guide/lessons/exercise.ts';
import { saveOf } from '../../src/guide/lessons/lesson.ts';
import { positionOf } from '../../src/guide/puzzles.ts';
import { warningsFor } from '../../src/guide/warnings.ts';
import { movesOfRun } from '../../src/play/index.ts';
import { runAgain } from '../../src/play/drawing/runs-again.ts';
import { openData } from '../../src/records/index.ts';
import { makeMove } from '../kit/match.ts';
import { LESSON_IDS, LESSON_TEXTS, LESSONS, PUZZLES } from './kit.ts';

const saves = new Map();
const positionIn = (id) => saves.get(id) ?? saves.set(id, saveOf(LESSONS[id])).get(id);
const gameIn = (id) => new Exercise(LESSONS[id], positionIn(id)).match.game;

function verdictOf(assignment, save) {
  const exercise = new Exercise(assignment, save);
  expect(exercise.awaited).toBe(assignment.hero);
  for (let moves = 0; exercise.verdict === undefined && moves < 60; moves++) {
    expect(makeMove(exercise.match, exercise.next)).toBeUndefined();
  }
  return exercise.verdict;
}

const byGWR = (type, fields) => cue({ type, by: 'GWR', ...fields });
const acquires = (shares, fate) => [
  byGWR('acquire-minor', { minor: '14' }),
  byGWR('pay-for-minor', { shares }),
  byGWR('settle-station', { fate }),
];
const greedyRun = cue({
  type: 'run',
  by: 'B&O',
  routes: [
    { train: '3-1', path: ['I15/0', 'J14/0', 'K13/0'] },
    { train: '2-0', path: ['I15/0', 'I17', 'I19/0'] },
  ],
});

/** The tempting ways to go wrong. With no intentions, the learner only runs, pays out and passes. */
const MISTAKES = {
  track: [
    ['short', [lays('C&O', 'G3', '9', 1)]],
    ['short', []],
  ],
  upgrade: [['short', [lays('B&O', 'J14', '14', 0), lays('B&O', 'J14', '15', 0)]]],
  block: [
    ['open', [places('C&O', 'F4')]],
    ['open', []],
  ],
  'best-run': [['short', [greedyRun]]],
  dividend: [
    ['no-train', []],
    ['price', [declares('B&O', 'withhold'), buysTrain('B&O', '3')]],
  ],
  'train-rush': [
    ['rusted', []],
    ['rusted', [declares('PRR', 'withhold')]],
  ],
  'start-the-rush': [['slow', [buysTrain('NYC', '3')]]],
  'forced-purchase': ['PRR', 'C&O', 'NYC'].map((id) => ['dear', [sells(1, id, 1)]]),
  dump: [
    ['kept', []],
    ['kept', [(game) => game.round.sold.length === 0 && sells(1, 'PRR', 3)(game)]],
  ],
  'avoid-a-dump': [['dumped', []]],
  bidding: [
    ['lost', [bids(0, 'M14', 100), bids(0, 'C6', 100)]],
    ['dear', [bids(0, 'M14', 150), bids(0, 'C6', 150)]],
  ],
  'l-to-2': [['local', []]],
  'acquire-a-minor': [
    ['missed', []],
    ['shares', acquires(1, 'replace')],
    ['station', acquires(2, 'exchange')],
  ],
  destination: [['unreached', []]],
  grain: [
    ['short', [takes('GNWR', 'P26', 0)]],
    ['short', [lays('GNWR', 'K15', '621', 1)]],
  ],
};

test('no two titles give a lesson the same address', () => {
  expect(Object.keys(LESSONS)).toEqual(LESSON_IDS);
});

describe.each(LESSON_IDS)('the lesson %s', (id) => {
  test('is a position of a sound game, which its solution solves', () => {
    expect(openData(positionIn(id)).ok).toBe(true);
    expect(verdictOf(LESSONS[id], positionIn(id))).toBe('solved');
  });

  test('tells each of its slips apart', () => {
    const verdicts = MISTAKES[id].map(([, solution]) => verdictOf({ ...LESSONS[id], solution }, positionIn(id)));
    expect(verdicts).toEqual(MISTAKES[id].map(([slip]) => slip));
    expect([...new Set(verdicts)]).toEqual(Object.keys(LESSON_TEXTS[id].slips));
  });
});

test.each(PUZZLES)('the puzzle of $title at $moment has a proved best, which last turn’s routes miss', (puzzle) => {
  const { assignment, save } = positionOf(puzzle.game, puzzle);
  const exercise = new Exercise(assignment, save);
  const { match, floor } = exercise;
  const { game, history } = match;
  const { id, trains } = operating(game);
  expect(puzzle).toMatchObject({ corporation: id, phase: phaseOf(game).name, trains: trains.map(({ name }) => name) });
  expect(bestRun(game, { attach: true })).toMatchObject({ proved: true, revenue: puzzle.best });

  makeMove(match, movesOfRun(game, runAgain(game, history.lastRun(id, floor).run.routes)));
  expect(exercise.verdict).toBe('short');
  match.perform({ type: 'undo', to: floor }, { held: game.players.map((player) => player.id) });
  makeMove(match, puzzle.answer);
  expect(exercise.verdict).toBe('solved');
});

test('the coach sees the dangers that the lessons teach, and no others', () => {
  expect(warningsFor(gameIn('track'), 0)).toEqual([]);
  expect(warningsFor(gameIn('train-rush'), 1)).toEqual([{ kind: 'rust', corporation: 'PRR', by: '4', ahead: 2 }]);
  expect(warningsFor(gameIn('train-rush'), 2)).toEqual([]);
  expect(warningsFor(gameIn('dump'), 1)).toEqual([{ kind: 'no-train', corporation: 'PRR' }]);
  expect(warningsFor(gameIn('dump'), 2)).toEqual([{ kind: 'dump', corporation: 'PRR' }]);
  expect(warningsFor({ ...gameIn('track'), bank: 900 }, 0)).toEqual([{ kind: 'bank', cash: 900 }]);
});

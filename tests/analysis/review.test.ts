import { existsSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { auditTranslation } from '../../scripts/lib/translations.ts';
import { chronicleOf, isWholeMove, judgeMove, positionAfter, positionAt } from '../../src/analysis/index.ts';
import { reviewFrom, reviewInSteps, reviewOf, storyOf } from '../../src/analysis/index.ts';
import { alternativesIn } from '../../src/analysis/review/alternatives.ts';
import { dumpsOf } from '../../src/analysis/review/dumps.ts';
import { isRunning, wholeMovesOf } from '../../src/analysis/review/moves.ts';
import { screen } from '../../src/analysis/review/suspects.ts';
import { beliefOf, isClear, priorOf, SIFTING } from '../../src/analysis/review/trial.ts';
import { summaryOf } from '../../src/cli/analyze/summary.ts';
import { wordingFor } from '../../src/i18n/analysis-words.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { REVIEW, reviewWords } from '../../src/i18n/review/words.ts';
import { wordsFor } from '../../src/i18n/words.ts';
import { apply, decision, openData, openFile } from '../../src/index.ts';
import { reportOf } from '../../src/report/page.tsx';
import { SHARED } from '../kit/shared.ts';
import { corporation, cut } from '../records/samples.ts';
import { actionsFrom, dossierOn, isFound, plantedGame, seriousIn, startOf } from './planted.ts';
import { sum } from './sums.ts';

const LONG = process.env.BINARIO_LONG;

const untilStockRound = (number: number) => ({ until: ({ stockRound }) => stockRound >= number });

function isLegal(game, actions) {
  return actions.every((action) => {
    const outcome = apply(game, action);
    game = outcome.game;
    return outcome.ok;
  });
}

/** The first player bids all his cash on a lot, and bots play on for a little. */
function overbidIn(title: string) {
  const start = startOf(title, 1);
  const { by, company, max } = decision(start).choices.find(({ type }) => type === 'bid');
  const bid = { type: 'bid', by, company, price: max - (max % 5) };
  const moves = [
    bid,
    ...actionsFrom(positionAfter(start, bid), 'club', { until: ({ round }) => round.kind === 'operating' }),
  ];
  return { setup: start.setup, moves };
}

describe('a bid of all a player’s cash', () => {
  const story = overbidIn('1830');
  const EFFORT = 0.2;
  const steps = [...reviewInSteps(story, undefined, EFFORT)];
  const review = reviewFrom(steps.at(-1));
  const own = review.players[story.moves[0].by];
  const [mistake] = own.mistakes;

  test('is his largest mistake, and what he should work on', () => {
    expect(mistake).toMatchObject({ moment: 0, kind: 'bids', played: [story.moves[0]] });
    expect(mistake.grade).not.toBe('inaccuracy');
    expect(own.workOn).toBe('bids');
  });

  test('every mistake has the game’s own actions, and a legal line that begins with the better move', () => {
    for (const { moment, played, better, line } of review.mistakes) {
      const game = positionAt(story, moment);
      expect(played).toEqual(story.moves.slice(moment, moment + played.length));
      expect(line.slice(0, better.length)).toEqual(better);
      expect([isLegal(game, line), isWholeMove(game, better)]).toEqual([true, true]);
    }
  });

  test('the losses add up by kind and by phase, and the chances to 1', () => {
    for (const [seat, { loss, byKind, byPhase }] of review.players.entries()) {
      const costs = review.mistakes.filter(({ player }) => player === seat).map(({ cost }) => ({ loss: cost }));
      for (const parts of [costs, Object.values(byKind), byPhase]) expect(sum(parts, (part) => part.loss)).toBe(loss);
    }
    for (const { chances } of review.estimates) expect(sum(chances)).toBeCloseTo(1);
  });

  test('progress only rises, and a review that is stopped and kept ends the same', () => {
    const done = steps.map((step) => step.done);
    expect([done, done.at(-1)]).toEqual([done.toSorted((a, b) => a - b), 1]);
    const kept = JSON.parse(JSON.stringify(steps.at(-3)));
    expect(reviewFrom([...reviewInSteps(story, kept, EFFORT)].at(-1))).toEqual(review);
  });

  test('is tried at first sight, unless its player’s budget is spent', () => {
    const firstSeen = (all) => all.find(({ screened }) => screened.includes(0)).suspects.find(({ moment }) => !moment);
    expect(firstSeen(steps).samples).toHaveLength(SIFTING);
    expect(firstSeen([...reviewInSteps(story, undefined, 0)]).samples).toEqual([]);
  });

  test('what was kept serves a longer game, and no other', () => {
    const later = actionsFrom(positionAt(story, story.moves.length), 'club', untilStockRound(2));
    const firstStep = (moves) => reviewInSteps({ ...story, moves }, steps.at(-1)).next().value;
    expect(firstStep([...story.moves, ...later]).suspects).toEqual(steps.at(-1).suspects);
    expect(firstStep(story.moves.slice(0, 1)).suspects).toEqual([]);
  });

  test('tried again, the better move is accepted and a bid nearly as high is not', () => {
    const nearly = [{ ...story.moves[0], price: story.moves[0].price - 5 }];
    const judged = [mistake.better, mistake.played, nearly, []].map((tried) => judgeMove(story, 0, tried, mistake));
    expect(judged.map(({ status }) => status)).toEqual(['good', 'worse', 'worse', 'unfinished']);
  });

  test.each(['en', 'it'])('the summary and the page tell it in %s', (locale) => {
    const chronicle = chronicleOf(story);
    const words = wordingFor(chronicle, LANGUAGES[locale]);
    for (const text of [
      summaryOf({ chronicle, review }, words),
      reportOf([{ chronicle, review }], LANGUAGES[locale]),
    ]) {
      for (const part of [words.moveAt(0), words.money(mistake.cost)]) expect(text).toContain(part);
      expect(text).not.toMatch(/review\.(faults|kinds|grades|workOn)|NaN|undefined/);
    }
  });
});

test('in 1822CA too, a bid of all a player’s cash is suspected, and his turn is one choice', () => {
  const story = overbidIn('1822CA');
  const [move] = wholeMovesOf(story);
  const [suspect] = screen(move, []).suspects;
  expect(suspect).toMatchObject({ moment: 0, kind: 'bids', played: move.actions });
  expect(suspect.prior.mean).toBeGreaterThan(100);
  expect(decision(positionAt(story, move.actions.length)).awaited).not.toBe(move.player);
});

test('a run is held against the best, with no search', () => {
  const story = storyOf(openData(cut('1830', 54, corporation('B&O', 'run_routes', { routes: [] }))).save);
  const { moment, player, played, better, cost, reason } = reviewOf(story, undefined, 0).mistakes.at(-1);
  expect([player, played]).toEqual([1, story.moves.slice(moment, moment + 1)]);
  expect(reason).toMatchObject({ code: 'short-run', figures: { revenue: 0 } });
  expect(judgeMove(story, moment, played)).toMatchObject({ status: 'worse', cost });
  expect(judgeMove(story, moment, better)).toEqual({ status: 'good', cost: 0 });
});

test('the bots’ own best move is never suspected of being a mistake', () => {
  const start = startOf('1830', 2);
  const moves = wholeMovesOf({ setup: start.setup, moves: actionsFrom(start, 'novice', untilStockRound(3)) });
  const own = moves
    .filter(({ actions }) => !actions.some(isRunning))
    .map((move) => ({ ...move, actions: alternativesIn(move.game)[0].actions() }));
  expect(own.length).toBeGreaterThan(30);
  expect(own.flatMap((move) => screen(move, []).suspects).filter(({ reason }) => reason)).toEqual([]);
});

test('a gain is clear only if the rollouts agree, and those that picked it out count for nothing', () => {
  const after = (...gains) => beliefOf({ prior: priorOf(150), samples: gains.map((gain) => ({ gain, doubt: 300 })) });
  expect(isClear(after(300, 320, 280, 310, 290, 300))).toBe(true);
  expect(isClear(after(300, 320, 900, -700, 800, -600))).toBe(false);
  expect(after(900, 900, 0, 10, -10, 0)).toEqual(after(0, 0, 0, 10, -10, 0));
});

test('a purchase that is missed turn after turn is named once, and a needless sale beside it', () => {
  const buy = { type: 'buy-share', by: 0, corporation: 'PRR', from: 'ipo' };
  const [pass, sale] = [
    { type: 'pass', by: 0 },
    { type: 'sell-shares', by: 0, corporation: 'NYC', shares: 2 },
  ];
  const samples = [{ gain: 0, doubt: 0, played: [1], other: [1] }];
  const suspects = [pass, pass, sale].map((action, moment) => ({
    ...{ moment, player: 0, kind: 'shares', round: 'stock', reason: {}, played: [action], other: [buy] },
    ...{ prior: { mean: 300 - 10 * moment, error: 0 }, samples },
  }));
  const { mistakes } = reviewFrom({ done: 1, suspects, spent: [0], choices: [], events: [[], [], []] });
  expect(mistakes.map(({ moment }) => moment)).toEqual([0, 2]);
});

const DUMPED = `${SHARED}/records/1830/real/26855.json`;

test.skipIf(!existsSync(DUMPED))('both dumps of a real game are traced to their victim’s purchases', () => {
  const story = storyOf(openFile(readFileSync(DUMPED)).save);
  const dumps = dumpsOf(story, wholeMovesOf(story));
  expect(dumps).toMatchObject([
    { moment: 281, victim: 2, corporation: 'ERIE', bankrupt: true },
    { moment: 411, victim: 2, corporation: 'C&O', paid: 1089 },
  ]);
  for (const { exposed, corporation: id } of dumps)
    expect(story.moves[exposed]).toMatchObject({ type: 'buy-share', by: 2, corporation: id });
});

test('an action that a move repeats is told once, with its count', () => {
  const story = storyOf(openData(cut('1830', 66)).save);
  const isTrain = ({ type }) => type === 'buy-train';
  const { game, actions } = wholeMovesOf(story).find((move) => move.actions.filter(isTrain).length === 2);
  expect(reviewWords(wordsFor(game, LANGUAGES.en)).moves(game, actions)).toMatch(/: Buy train 2 for \$80, twice$/);
});

test('the Italian messages are whole', () => {
  expect(auditTranslation(REVIEW.en, REVIEW.it)).toEqual([]);
});

test('few choices in an opening among masters are called serious mistakes', () => {
  const start = startOf('1830', 3);
  const moves = actionsFrom(start, 'master', { effort: 0.01, ...untilStockRound(2) });
  const { serious, choices } = seriousIn({ setup: start.setup, moves }, 0.05);
  expect(serious / choices).toBeLessThan(0.1);
});

describe.runIf(LONG).each(['1830', '1822CA'])('whole games of %s', (title) => {
  const HOURS = 12 * 3_600_000;

  test('90 of 100 planted mistakes are among their players’ five largest', { timeout: HOURS }, () => {
    let [planted, found] = [0, 0];
    for (let seed = 1; planted < 100; seed++) {
      const game = plantedGame(title, seed);
      if (!game) continue;
      planted++;
      found += Number(isFound(game, dossierOn(game.story, game.player)));
    }
    expect(found).toBeGreaterThanOrEqual(90);
  });

  test('under 2% of masters’ choices are called serious mistakes', { timeout: HOURS }, () => {
    const counts = [1, 2, 3, 4, 5].map((seed) => {
      const start = startOf(title, seed);
      return seriousIn({ setup: start.setup, moves: actionsFrom(start, 'master') });
    });
    expect(sum(counts, ({ serious }) => serious) / sum(counts, ({ choices }) => choices)).toBeLessThan(0.02);
  });
});

import { describe, expect, test } from 'vitest';
import { balancesIn, branchAt, checkRuns, chronicleOf, compare, finishByBots } from '../../src/analysis/index.ts';
import { positionAt, scoresOf, spreadOf, storyOf, verdictOf } from '../../src/analysis/index.ts';
import { transitionsOf } from '../../src/analysis/replay.ts';
import { wordingFor } from '../../src/i18n/analysis-words.ts';
import { ledgerCsv } from '../../src/i18n/ledger-csv.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { cashOf, openData, worth } from '../../src/index.ts';
import { playerChart } from '../../src/report/charts/series.ts';
import { readJson } from '../kit/shared.ts';
import { corporation, cut, pathOf, walkthrough } from '../records/samples.ts';
import { checkSums, sum } from './sums.ts';

const saveOf = (data) => openData(data).save;
const upTo = (title, last, ...more) => chronicleOf(storyOf(saveOf(cut(title, last, ...more))));
const privatesOf = ({ sources }) =>
  sources.map(({ privates }) => Object.fromEntries(privates.map(({ company, net }) => [company, net])));

describe('the walkthrough of 1830', () => {
  test('a private counts for its income, its gift and its face value, less its price', () => {
    expect(privatesOf(upTo('1830', 29))).toEqual([
      { MH: 20 },
      { SV: 5, BO: 30 + 2 * 100 + 220 - 225 },
      { DH: 15 + 70 - 75 },
      { CS: 10, CA: 25 + 67 + 160 - 170 },
    ]);
  });

  test('a private that closes loses its face value, and given shares fall like bought ones', () => {
    const { sources } = upTo('1830', 31);
    expect(sources[1].totals).toMatchObject({ start: 600, privates: 10, gains: 5 * (90 - 100), dividends: 0 });
  });

  test('a round ends before the next one’s income is paid', () => {
    const { rounds, game } = upTo('1830', 29);
    expect(rounds.map(({ name }) => name.round)).toEqual(['auction', 'stock', 'operating']);
    expect(rounds[2].income).toEqual([20, 35, 15, 35]);
    expect(rounds[1].cash).toEqual(game.players.map(({ cash }, seat) => cash - rounds[2].income[seat]));
  });

  test('a point of a chart has the figures of the table that it leads to', () => {
    const chronicle = upTo('1830', 57);
    const study = { chronicle, words: wordingFor(chronicle, LANGUAGES.en) };
    for (const [figure, of] of Object.entries({ worth, cash: cashOf })) {
      for (const { moment, values } of playerChart(study, figure).points) {
        const game = positionAt(chronicle.story, moment);
        expect(values).toEqual(game.players.map(({ id }) => of(game, id)));
      }
    }
  });

  test('a span opens with what the one before it closed with', () => {
    const bank = (span) => balancesIn(upTo('1830', 42), span)[0];
    expect(bank({ from: 0, to: 0 })).toMatchObject({ opening: 12_000, received: 640, paid: 2400, closing: 10_240 });
    expect(bank({ from: 1, to: 2 }).opening).toBe(10_240);
  });

  test('a phase begins at the purchase of its train', () => {
    const { phases, moves } = upTo('1830', 57);
    expect(phases.at(-1)).toEqual({ phase: '3', moment: moves, round: 4 });
  });

  test('a weak run is held against the best', () => {
    const story = storyOf(saveOf(cut('1830', 54, corporation('B&O', 'run_routes', { routes: [] }))));
    const [best] = upTo('1830', 55).runs;
    const [checked] = checkRuns(story, chronicleOf(story));
    expect(checked).toMatchObject({ corporation: 'B&O', president: 1, missed: best.run.revenue, proved: true });
    expect(positionAt(story, checked.moment).step).toBe('run');
  });

  test('the ledger as CSV has a line for each payment, and no name is a formula', () => {
    const save = saveOf(cut('1830', 31));
    const named = { ...save, setup: { ...save.setup, players: ['=1+1', '__proto__', 'Cy', 'Di'] } };
    const lines = ledgerCsv(named, LANGUAGES.en).trimEnd().split('\r\n');
    expect(lines).toHaveLength(upTo('1830', 31).ledger.length + 1);
    expect(lines[1]).toBe(`0,"Auction","Bank","'=1+1",600,"Starting cash",""`);
    expect(lines[2]).toContain('"__proto__"');
    expect(lines.at(-1)).toMatch(/^\d+,"OR 1.1","B&O","Bank",80,"Trains","2-train"$/);
  });
});

describe('the walkthrough of 1822CA', () => {
  test('a minor is a holding, bought at its bid and worth twice its price', () => {
    expect(upTo('1822CA', 17).sources[0].holdings).toMatchObject([{ corporation: '14', gains: 2 * 50 - 125 }]);
  });

  test('a concession that is converted keeps its value', () => {
    const [before, after] = [upTo('1822CA', 48), upTo('1822CA', 49)];
    expect(privatesOf(after)[0]).toEqual(privatesOf(before)[0]);
    expect(after.sources[0].holdings.at(-1)).toMatchObject({ corporation: 'GWR', gains: 0 });
  });

  test('an L that is turned over stays one train, which cost both prices', () => {
    const { trains, runs } = upTo('1822CA', 41);
    const own = runs.filter((run) => run.corporation === '14');
    expect(trains[0]).toMatchObject({ name: '2', cost: 60 + 80, runs: 3, earned: sum(own, ({ run }) => run.revenue) });
  });
});

test('before the first move everybody leads', () => {
  expect(verdictOf(upTo('1830', 0))).toEqual({ leaders: [0, 1, 2, 3] });
});

test('every move of a game can be told', () => {
  const story = storyOf(saveOf(readJson(pathOf('saves/v1-1822CA.json'))));
  const words = wordingFor(chronicleOf(story), LANGUAGES.it);
  const untold = [...transitionsOf(story)].filter(
    ({ action, after }) => !words.move({ actions: [action], events: after.events })[0],
  );
  expect(untold.map(({ action }) => action)).toEqual([]);
});

describe('a what-if', () => {
  const save = saveOf(readJson(pathOf('saves/v1-1830.json')));
  const actual = chronicleOf(storyOf(save));
  const { start } = actual.rounds.findLast(({ name }) => name.round === 'stock');

  test('bots finish a branch into a sound save that shares the past', () => {
    const finished = finishByBots(branchAt(save, start), { level: 'novice', seed: 1 });
    const branch = checkSums(finished, openData(finished).game);
    expect(branch.game.ending).not.toBeNull();
    expect(storyOf(finished).moves.slice(0, start)).toEqual(storyOf(save).moves.slice(0, start));
    const comparison = compare(actual, branch);
    expect([comparison.actual.worth, comparison.branch.worth]).toEqual([scoresOf(actual), scoresOf(branch)]);
  });

  test('a branch that is being played is compared at the latest round that both have finished', () => {
    const comparison = compare(actual, chronicleOf(storyOf(branchAt(save, start + 1))));
    expect(comparison.branch.end).toBe(start);
    expect(comparison.actual).toEqual(comparison.branch);
  });

  test('a finished branch is held against an unfinished original at one round', () => {
    const comparison = compare(chronicleOf(storyOf(branchAt(save, start + 1))), actual);
    expect([comparison.ended, comparison.branch.name]).toEqual([false, comparison.actual.name]);
    expect(comparison.players.map(({ gain }) => gain)).toEqual(actual.game.players.map(() => 0));
  });

  test('a player who rises gains, though a shorter game leaves him poorer', () => {
    const endingWith = (worth) => ({ ...actual, rounds: [{ ...actual.rounds.at(-1), worth }] });
    const filled = (own, others) => actual.game.players.map(({ id }) => (id === 0 ? own : others));
    const tries = [3000, 1000].map((own) => compare(endingWith(filled(5000, 6000)), endingWith(filled(own, 2000))));
    const [rise, level] = tries.map(({ players }) => players[0]);
    const last = actual.game.players.length;
    expect([rise.actual.place, rise.branch.place, rise.gain > 0, level.gain]).toEqual([last, 1, true, 0]);
    expect(spreadOf(tries)[0]).toMatchObject({
      wins: 1,
      place: { least: 1, most: last },
      gain: { least: 0, mean: rise.gain / 2, most: rise.gain },
    });
  });

  test('moves made in a branch of an import do not pass for imported ones', () => {
    const branch = branchAt(saveOf(walkthrough('1830')), 10);
    expect(branch.imported).toBe(branch.log.at(-1).number);
  });
});

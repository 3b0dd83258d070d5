import { describe, expect, test } from 'vitest';
import { corporationOf } from '../../src/engine/index.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { transcriptOf } from '../../src/i18n/transcript.ts';
import { wordsFor } from '../../src/i18n/words.ts';
import { apply, decision, exportRecord, newGame, newSave, playGame } from '../../src/index.ts';
import { Match } from '../../src/play/index.ts';
import { IDLE_TURN, planTurn, turnSheetOf } from '../../src/play/physical-turn.ts';
import { auditTranslation } from '../../scripts/lib/translations.ts';
import { BANKER } from '../../src/i18n/banker/index.ts';
import { englishIn } from '../i18n/english.ts';
import { makeMove } from '../kit/match.ts';

const request = { title: '1830', players: ['Ann', 'Ben'], options: { physical_board: true } };

/** PRR is about to operate, with $300 and these trains. Ann has 4 shares and Ben 2. */
function table(trains = ['2']) {
  const match = new Match(newSave(newGame(request).setup));
  const changes = [
    { what: 'depot', name: '2', gone: trains.length },
    { what: 'start', corporation: 'PRR', par: 100, floated: true, turns: 1 },
    { what: 'holdings', corporation: 'PRR', shares: [4, 2], pool: 0 },
    { what: 'cash', party: 'PRR', cash: 300 },
    ...trains.map((name) => ({ what: 'train', name, from: 'box', to: { corporation: 'PRR' } })),
  ];
  expect(
    makeMove(match, { type: 'correct', by: 0, changes, resume: { stockRound: 2, operating: { number: 1, of: 2 } } }),
  ).toBeUndefined();
  return match;
}

const prr = ({ game }) => corporationOf(game, 'PRR');
const tell = (match, entry) => makeMove(match, planTurn(match.game, { ...IDLE_TURN, more: false, ...entry }).actions);
const correct = (match, ...changes) => makeMove(match, { type: 'correct', by: 1, changes });

test('a game without the option has the set-up that it always had, and takes no correction', () => {
  const game = newGame({ ...request, options: { physical_board: false } });
  expect(game.setup.options).not.toHaveProperty('physical_board');
  expect(decision(game).choices.map(({ type }) => type)).not.toContain('correct');
  const outcome = apply(game, { type: 'correct', by: 0, changes: [{ what: 'cash', party: 0, cash: 1 }] });
  expect(outcome.refusal.code).toBe('needs-physical-board');
});

describe('a turn', () => {
  test('is told at once, and one undo takes all of it back', () => {
    const match = table();
    const before = match.game;
    expect(tell(match, { track: 80, station: 40, revenue: 120, dividend: 'payout' })).toBeUndefined();
    expect(prr(match)).toMatchObject({ cash: 180, stations: 2, cell: { price: 112 } });
    expect(match.game.players.map(({ cash }) => cash)).toEqual([1248, 1224]);
    expect(match.game.round.number).toBe(2);
    match.perform({ type: 'undo' });
    expect(match.game).toEqual(before);
  });

  test('stays open for trains where the players say so', () => {
    const match = table();
    tell(match, { revenue: 50, dividend: 'withhold', more: true });
    expect([match.game.step, prr(match).cash, turnSheetOf(match.game)]).toEqual(['trains', 350, undefined]);
  });

  test.each([
    [{ track: 280, station: 40 }, 'cannot-pay'],
    [{ revenue: 125 }, 'revenue-in-tens'],
    [{ revenue: 20_000 }, 'too-much'],
  ])('%j is refused', (entry, code) => {
    expect(planTurn(table().game, { ...IDLE_TURN, ...entry }).refusal.code).toBe(code);
  });

  test.each([true, false])('without a train asks for a route (%s), on which the duty to buy one hangs', (yes) => {
    const match = table([]);
    tell(match, {});
    expect(makeMove(match, { type: 'answer', by: 'PRR', step: 'route', yes })).toBeUndefined();
    expect(decision(match.game).duty?.kind).toBe(yes ? 'buy-train' : undefined);
  });
});

describe('a correction', () => {
  test('is made out of turn, against the bank, and the log says by whom', () => {
    const match = table();
    const { bank } = match.game;
    expect(
      correct(match, { what: 'cash', party: 0, cash: 1000 }, { what: 'cash', party: 'PRR', cash: 350 }),
    ).toBeUndefined();
    expect(match.game.bank).toBe(bank + 200 - 50);
    expect(transcriptOf(match.toSave(), wordsFor(match.game, LANGUAGES.en))).toContain(
      'Ben corrects: Ann has $1,000, not $1,200',
    );
  });

  test('of holdings changes the president', () => {
    const match = table();
    correct(match, { what: 'holdings', corporation: 'PRR', shares: [2, 3], pool: 1 });
    expect([prr(match).president, prr(match).ipo, decision(match.game).awaited]).toEqual([1, 4, 1]);
  });

  test('puts a train back on its pile, from which it is sold again', () => {
    const match = table(['2', '2']);
    correct(match, { what: 'train', name: '2', from: { corporation: 'PRR' }, to: 'depot' });
    expect(match.game.depot[0]).toBe(1);
    correct(match, { what: 'train', name: '2', from: 'depot', to: { corporation: 'PRR' } });
    expect(prr(match).trains.map(({ id }) => id)).toEqual(['2-0', '2-1']);
  });

  test.each([
    [{ what: 'holdings', corporation: 'PRR', shares: [6, 5], pool: 0 }, 'shares-do-not-add-up'],
    [{ what: 'holdings', corporation: 'PRR', shares: [1, 1], pool: 0 }, 'no-president'],
    [{ what: 'price', corporation: 'NYC', row: 0, column: 0 }, 'not-in-play'],
    [{ what: 'train', name: '5', from: 'depot', to: { corporation: 'PRR' } }, 'train-not-there'],
    [{ what: 'cash', party: 'bank', cash: 5 }, 'unknown'],
    [{ what: 'phase', phase: '5' }, 'not-correctable'],
  ])('with %j is refused whole', (change, code) => {
    const match = table();
    expect(correct(match, { what: 'cash', party: 0, cash: 1 }, change).code).toBe(code);
    expect(match.game.players[0].cash).toBe(1200);
  });
});

test('what needs the map says so', () => {
  const match = table();
  expect(match.perform({ type: 'seat', player: 0, bot: 'club' })).toEqual({ objection: 'needs-map' });
  expect(match.perform({ type: 'help', help: { hints: true, routes: true } })).toEqual({ objection: 'needs-map' });
  expect(() => exportRecord(match.toSave())).toThrow(/no tiles or routes/);
});

test('the log and the table’s messages are in Italian too', () => {
  const { game, save } = playGame(request, ['random', 'random'], { until: ({ stockRound }) => stockRound > 4 });
  const log = transcriptOf(save, wordsFor(game, LANGUAGES.it));
  expect(log).toContain('posa binari');
  expect(englishIn(log)).toEqual([]);
  expect(auditTranslation(BANKER.en, BANKER.it)).toEqual([]);
});

import { expect, test } from 'vitest';
import { position } from '../../../../tests/kit/position.ts';
import { corporationOf } from '../../../engine/index.ts';
import { LANGUAGES } from '../../../i18n/languages.ts';
import { wordsFor } from '../../../i18n/words.ts';
import { sheetsOf, sortRows } from './sheets.ts';

const { state: game } = position('1830', {
  cash: [50, 0, 700],
  corporations: {
    PRR: { par: 100, shares: [6, 1, 0], cash: 900, trains: ['2', '2'] },
    NYC: { par: 67, shares: [0, 3, 3], pool: 3 },
  },
});
const [players, corporations] = sheetsOf(game, [], wordsFor(game, LANGUAGES.en));
const column = ({ columns, rows }, heading) => rows.map(({ cells }) => cells[columns.indexOf(heading)].value);

test('liquidity stops at a president’s certificate that nobody can take, and at a full market', () => {
  expect(column(players, 'Worth')).toEqual([650, 301, 901]);
  expect(column(players, 'Liquidity')).toEqual([450, 234, 834]);
  expect(column(players, 'Certs')).toEqual([5, 3, 3]);
});

test('blank cells sort last in both directions', () => {
  expect(column(corporations, 'Market')).toEqual([null, 30]);
  for (const direction of ['ascending', 'descending']) {
    const sorted = sortRows(corporations.rows, { column: corporations.columns.indexOf('Market'), direction });
    expect(sorted.map(({ party }) => party)).toEqual(['NYC', 'PRR']);
  }
});

test('the past runs of a corporation that has closed stay in the sheet', () => {
  const { state } = position('1822CA', { phase: '3' });
  corporationOf(state, '6').closed = true;
  const chapter = { began: { round: 'operating', stockRound: 1, number: 1 } };
  const earnings = [{ chapter, dividend: { corporation: '6', revenue: 40, kept: 20 } }];
  const [, , runs] = sheetsOf(state, earnings, wordsFor(state, LANGUAGES.en));
  expect(column(runs, 'OR 1.1')).toEqual([40]);
});

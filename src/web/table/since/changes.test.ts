import { expect, test } from 'vitest';
import { decision, newGame } from '../../../engine/index.ts';
import { LANGUAGES } from '../../../i18n/languages.ts';
import { wordsFor } from '../../../i18n/words.ts';
import { Match, matchSource } from '../../../play/index.ts';
import { newSave } from '../../../records/index.ts';
import '../../../../tests/kit/table-rooms.ts';
import { absenceOf, changesIn } from './changes.ts';
import { summarise } from './summary.ts';
import { makeMove } from '../../../../tests/kit/match.ts';

const bid = (by, company, price) => ({ type: 'bid', by, company, price });
const buy = (by, company, price) => ({ type: 'buy-company', by, company, price });

function auction(...actions) {
  const match = new Match(newSave(newGame({ title: '1830', players: ['Ada', 'Ben', 'Cy'] }).setup));
  for (const action of actions) expect(makeMove(match, [action])).toBeUndefined();
  return match;
}

function summaryFor(match, held) {
  const absence = absenceOf(matchSource(match, { held: () => held }).snapshot.get(), decision(match.game).awaited);
  const topics = absence && summarise(changesIn(match.history, absence), wordsFor(match.game, LANGUAGES.en));
  return topics && Object.fromEntries(topics.map(([topic, items]) => [topic, items.map(({ text }) => text)]));
}

test('a shared screen tells the awaited player what the others did, and that he was outbid', () => {
  const match = auction(bid(0, 'CA', 165), bid(1, 'CA', 170), buy(2, 'SV', 20));
  expect(summaryFor(match, [0, 1, 2])).toEqual({
    you: ['Outbid on CA'],
    won: ['Cy got SV for $20'],
    bids: ['Ben $170 on CA'],
  });
});

test('each screen hears only of what came after its own last move, and an onlooker’s of nothing', () => {
  const match = auction(bid(0, 'CA', 165), bid(1, 'MH', 115), buy(2, 'SV', 20));
  expect(summaryFor(match, [1])).toEqual({ won: ['Cy got SV for $20'] });
  expect(summaryFor(match, [2])).toBeUndefined();
  expect(summaryFor(match, [])).toBeUndefined();
});

import { expect, test } from 'vitest';
import { apply, findTitle, newGame, registerRooms, registerTitle } from '../../src/engine/index.ts';
import { explainRefusal } from '../../src/i18n/explain.ts';
import { LANGUAGES } from '../../src/i18n/languages.ts';
import { narrate } from '../../src/i18n/narrate.ts';
import { wordsFor } from '../../src/i18n/words.ts';
import '../../src/titles/index.ts';

const players = ['Ada', 'Ben', 'Cy'];

/** As a title from outside the project would, it brings rules and no rooms. */
function withTitle(like, changes, use) {
  const title = { ...findTitle(like), ...changes };
  registerTitle(title);
  use(newGame({ title: title.id, players }), title);
}

test('a title without messages of its own speaks in its family’s, and in its own currency', () => {
  withTitle('1822CA', { id: 'Pounds', currency: 'GBP' }, (game, title) => {
    const [english, italian] = [LANGUAGES.en, LANGUAGES.it].map((language) => wordsFor(game, language));
    const loan = [{ type: 'payment', payer: 'bank', payee: 0, amount: 1200, reason: 'loan' }];
    expect(narrate(loan, english)[0].text).toBe('Ada borrows £1,200 from the bank');
    expect(narrate(loan, italian)[0].text).toContain(' £1.200');
    expect([english.money(-5), english.corporation('6'), english.power('P1')]).toEqual(['-£5', 'M6', undefined]);

    const { refusal } = apply(game, { type: 'bid', by: game.order[0], company: 'M6', price: 101 });
    expect(explainRefusal(refusal, LANGUAGES.en, title)).toBe('A bid must be a multiple of £5.');
  });
});

test('two titles may each have a private P1', () => {
  registerRooms('Other', { 'text/en': [{ powers: { P1: { name: 'Ferry', about: 'It floats.' } } }] });
  withTitle('1822CA', { id: 'Other' }, (game) => {
    expect(wordsFor(game, LANGUAGES.en).cardName('P1')).toBe('Ferry');
  });
  expect(wordsFor(newGame({ title: '1822CA', players }), LANGUAGES.en).cardName('P1')).toBe('5P train');
});

test('a refusal names a family’s step even when nobody says which title it comes from', () => {
  const refusalIn = (step) => ({ code: 'not-now', rule: 'C8.6', figures: { actor: 'X', step } });
  expect(['par', 'minor_payment', 'run', 'privates'].map((step) => explainRefusal(refusalIn(step)))).toEqual([
    'That cannot be done now: X must set a par price.',
    'That cannot be done now: X must choose how to pay for the minor.',
    'That cannot be done now: X must run its trains.',
    'That cannot be done now: X is at the end of its turn.',
  ]);
});

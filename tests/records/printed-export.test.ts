// A game by the printed rules of 1830 goes to 18xx.games wherever that site can be led to the same position.
import { expect, test } from 'vitest';
import { seededChance } from '../../src/bots/chance.ts';
import { actionsOf, decision, exportRecord, factsOf, newGame, newSave, openData, play } from '../../src/index.ts';
import { respelling } from '../../src/titles/1830/record/respelling.ts';
import { actionOf, buyTrain, discard, position } from '../kit/index.ts';

const NAMES = ['Ann', 'Ben', 'Cy', 'Di', 'Ed', 'Flo'];

const saveOf = (game, actions) => ({
  ...newSave(game.setup),
  log: actions.map((action, index) => ({ number: index + 1, action })),
});

const onSite = (save) => {
  const { record, departure } = exportRecord(save);
  return { departure, record, game: openData(record).game };
};

/** An auction with many small bids and passes, and so with contests and rounds of passes. */
function auction(seed) {
  const chance = seededChance(seed);
  const game = newGame({ title: '1830', players: NAMES.slice(0, 2 + (seed % 5)) });
  const actions = [];
  while (game.round.kind === 'auction') {
    const choices = decision(game).choices.filter(({ type }) => type !== 'end-game');
    const passing = chance.between(1, 3) === 1 && choices.find(({ type }) => type === 'pass');
    const choice = passing || chance.pick(choices);
    const { type, by, company, min } = choice;
    const action = company ? { type, by, company, price: min } : actionsOf(game, choice)[0];
    expect(play(game, action)).toBeUndefined();
    actions.push(action);
  }
  return { game, actions };
}

test('every auction is spelt so that the same players buy at the same prices', () => {
  let respelt = 0;
  for (let seed = 0; seed < 150; seed++) {
    const { game, actions } = auction(seed);
    const site = onSite(saveOf(game, actions));
    expect(site.departure, `seed ${seed}`).toBeUndefined();
    expect(factsOf(site.game), `seed ${seed}`).toEqual(factsOf(game));
    if (site.record.actions.length !== actions.length) respelt++;
  }
  expect(respelt).toBeGreaterThan(50);
});

test('an export stops, and says so, in a contest that the site would have closed to a bidder', () => {
  const game = newGame({ title: '1830', players: NAMES.slice(0, 3) });
  const bids = [45, 50, 55].map((price, by) => ({ type: 'bid', by, company: 'CS', price }));
  const opening = [...bids, { type: 'buy-company', by: 0, company: 'SV', price: 20 }];
  const { departure, record } = onSite(saveOf(game, [...opening, { type: 'pass', by: 0, step: 'auction' }]));
  expect([departure.number, record.actions.length]).toEqual([5, 4]);
});

test.each([
  ['in the order of the site', '4', ['PRR', 'B&O']],
  ['as played where the order decides which card is sold first', '3', ['B&O', 'PRR']],
])('discards are written %s', (_how, train, order) => {
  const corporations = {
    NYC: { cash: 500 },
    PRR: { par: 67, trains: ['3', '3', '4'] },
    'B&O': { par: 90, trains: ['3', '3', '4'] },
  };
  const [ours, site] = [false, true].map((followSite) =>
    position('1830', { followSite, phase: '4', operating: 'NYC', step: 'trains', depot: { 4: 0 }, corporations }).play(
      buyTrain('5'),
    ),
  );
  const held = [discard('B&O', '3'), discard('PRR', train)].map((move) => actionOf(ours.state, move));
  expect(respelling.spell(held.slice(0, 1), ours.play(held[0]).state, site.state)).toBeUndefined();
  const spelt = [...respelling.spell(held, ours.play(held[1]).state, site.state)];
  expect(spelt.map(({ by }) => by)).toEqual(order);
  expect(factsOf(site.play(...spelt).state)).toEqual(factsOf(ours.state));
});

test('a turn that goes on only because its player could sell a private is no obstacle', () => {
  const game = newGame({ title: '1830', players: NAMES.slice(0, 6) });
  const actions = [];
  let idleOwners = 0;
  // Everybody spends all that he has on the first thing offered, so that some are left with a private alone.
  while (game.stockRound < 3) {
    const { choices, automatic, awaited } = decision(game);
    const own = choices.filter(({ type, power, consent }) => type !== 'end-game' && !power && !consent);
    if (
      game.step === 'stock' &&
      own.length === 1 &&
      choices.every(({ by, type }) => by !== awaited || type !== 'buy-company') &&
      !automatic
    )
      idleOwners++;
    const choice =
      own.find(({ type }) => ['buy-company', 'par'].includes(type)) ??
      own.find(({ type }) => type === 'buy-share') ??
      own.find(({ type }) => type === 'pass') ??
      own[0];
    const action = automatic ?? actionsOf(game, choice)[0];
    expect(play(game, action)).toBeUndefined();
    actions.push(action);
  }
  const site = onSite(saveOf(game, actions));
  expect([idleOwners > 0, site.departure, factsOf(site.game)]).toEqual([true, undefined, factsOf(game)]);
});

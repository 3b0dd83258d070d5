import { describe, expect, test } from 'vitest';
import { chronicleOf } from '../../src/analysis/index.ts';
import { nextTrain, trainsLeft } from '../../src/engine/index.ts';
import { apply, decision, listTitles, newGame, playOn, titleOf, worth } from '../../src/index.ts';
import { blankPosition, positionFields } from '../../src/web/banker/position-form.ts';
import { checkConservation } from '../kit/conservation.ts';

const SEATS = ['random', 'random', 'random'];

/** What somebody would read off the table at the start of a stock round. */
function formOf(game) {
  const { phases, depot, cards } = titleOf(game);
  const pile = depot.findIndex(({ sides }) => sides[0] === nextTrain(game));
  const names = (trains) => trains.map(({ name }) => name);
  const ownerOf = (id) =>
    game.lots.includes(id) ? undefined : (game.companies.find((card) => card.id === id)?.owner ?? null);
  return {
    ...blankPosition(game),
    stockRound: game.stockRound,
    phase: phases[game.phase].name,
    pile,
    left: trainsLeft(game, pile),
    discarded: names(game.discarded),
    order: game.order,
    cash: game.players.map(({ cash }) => cash),
    owed: game.players.map(({ debt }) => debt),
    corporations: game.corporations.filter(({ cell }) => cell).map((each) => ({ ...each, trains: names(each.trains) })),
    owners: Object.fromEntries(cards.map(({ id }) => [id, ownerOf(id)])),
    lots: [...game.lots, ...game.companies.map(({ id }) => id)],
  };
}

const lookOf = (game) => ({
  cash: game.players.map(({ cash, debt }) => [cash, debt]),
  corporations: game.corporations
    .filter(({ cell }) => cell)
    .map(({ id, cash, cell, shares, pool, president, trains }) => [
      id,
      cash,
      cell,
      shares,
      pool,
      president,
      trains.map(({ name }) => name),
    ]),
  owners: Object.fromEntries(game.companies.map(({ id, owner }) => [id, owner])),
  next: nextTrain(game),
  lots: game.lots,
  boxes: game.boxes,
  rest: [game.phase, game.stockRound, game.round.kind, game.order],
});

describe.each(listTitles().map(({ id }) => id))('a position of %s', (title) => {
  const fresh = () => newGame({ title, players: ['Ann', 'Ben', 'Cy'], seed: 2, options: { physical_board: true } });
  const isMidGame = ({ stockRound, round }) => stockRound >= 4 && round.kind === 'stock';

  test('is typed in as it stands, counts as the start, and plays on', () => {
    const { game: middle } = playOn(fresh(), SEATS, { until: isMidGame });
    expect(middle.ending).toBeNull();
    const start = fresh();
    const action = { type: 'correct', by: 0, ...positionFields(start, formOf(middle)) };
    const outcome = apply(start, action);
    expect(outcome.refusal).toBeUndefined();
    let { game } = outcome;
    expect(lookOf(game)).toEqual(lookOf(middle));
    expect(apply(game, action).refusal.code).toBe('position-too-late');
    const { sources } = chronicleOf({ setup: start.setup, moves: [action] });
    expect(sources.map(({ totals }) => totals.start)).toEqual(game.players.map(({ id }) => worth(game, id)));

    for (const move of playOn(game, SEATS, { until: ({ stockRound }) => stockRound > 5 }).log) {
      const next = apply(game, move.action).game;
      checkConservation(game, next);
      game = next;
    }
  });
});

test('a round under way goes on with whoever has not operated, and the privates do not pay again', () => {
  const start = newGame({ title: '1830', players: ['Ann', 'Ben'], options: { physical_board: true } });
  const started = (corporation, par) => [
    { what: 'start', corporation, par, floated: true, turns: 2 },
    { what: 'holdings', corporation, shares: [6, 0], pool: 0 },
  ];
  const changes = [...started('PRR', 100), ...started('NYC', 67), { what: 'owner', company: 'SV', owner: 1 }];
  const from = (done) =>
    apply(start, { type: 'correct', by: 0, changes, resume: { stockRound: 3, operating: { number: 1, of: 2, done } } })
      .game;
  expect([decision(from(['PRR'])).actor, from(['PRR']).players[1].cash]).toEqual(['NYC', 1200]);
  expect([decision(from(undefined)).actor, from(undefined).players[1].cash]).toEqual(['PRR', 1205]);
});

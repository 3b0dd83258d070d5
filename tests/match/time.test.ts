import { describe, expect, test } from 'vitest';
import { amend, differences, lastTurnOf, matchSource, Sandbox, stepFrom } from '../../src/play/index.ts';
import { actionOf, ANN, BEN, bid, buy, buyPrivate, buyTrain, CY, opening, pass, position, sell } from '../kit/index.ts';
import { Room } from './kit.ts';

const auction = () => new Room(opening('1830'));
const stocks = () => new Room(position('1830', { corporations: { PRR: { shares: [6, 1] }, NYC: { shares: [0, 5] } } }));

test('history is stepped through by move, turn and round', () => {
  const room = stocks()
    .play(sell('PRR'), buy('NYC'), pass, pass, pass, pass)
    .passUntil(({ awaited }) => awaited === BEN);
  const { history } = room.match;
  const walk = (stride) => {
    const moments = [0];
    while (moments.at(-1) < history.length) moments.push(stepFrom(history, moments.at(-1), stride, 1));
    return moments;
  };
  expect(walk('turn').slice(0, 5)).toEqual([0, 3, 4, 5, 6]);
  expect(walk('round').slice(0, 2)).toEqual([0, 6]);
  expect([
    stepFrom(history, 2, 'turn', -1),
    stepFrom(history, 3, 'turn', -1),
    stepFrom(history, 0, 'move', -1),
  ]).toEqual([0, 0, 0]);
});

test('a turn is restarted from its first move', () => {
  const room = stocks().play(pass, sell('PRR'), buy('NYC'));
  const to = lastTurnOf(room.match.history, room.match.state, [BEN]);
  expect(room.send(BEN, { type: 'undo', to }).moves).toEqual(['0 pass']);
});

describe('an amendment', () => {
  const bidding = () => auction().play(bid('CS', 45), bid('DH', 75), bid('CS', 60), bid('MH', 115));
  const bidOf = (price) => [{ ...bid('CS', price), by: ANN }];

  test('replays the later moves, and shows the differences', () => {
    const { match } = auction().play(bid('CS', 45), bid('MH', 115), buyPrivate('SV', 20));
    const { game, kept, lost } = amend(match.history, 0, bidOf(50));
    expect([kept, lost]).toEqual([2, 0]);
    expect(differences(match.game, game)).toEqual([
      { figure: 'cash', party: ANN, before: 755, after: 750 },
      { figure: 'worth', party: ANN, before: 795, after: 790 },
    ]);
  });

  test('stops at the first move that is now illegal', () => {
    const amended = amend(bidding().match.history, 0, bidOf(60));
    expect(amended).toMatchObject({ kept: 1, lost: 2, broken: { moment: 2, refusal: { code: 'too-little' } } });
  });

  test('needs those who have moved since, and leaves the log growing', () => {
    const room = bidding().send(ANN, { type: 'amend', moment: 0, actions: bidOf(60) });
    room.answer(BEN, true).answer(CY, true);
    expect(room.match.log.slice(4)).toMatchObject([{ undoTo: 0 }, { action: { price: 60 } }, { repeat: [2, 2] }]);
  });

  test('is only of one’s own move, by a legal one', () => {
    const room = bidding();
    const denials = [
      room.denial(BEN, { type: 'amend', moment: 0, actions: bidOf(50) }),
      room.denial(ANN, { type: 'amend', moment: 0, actions: bidOf(41) }),
      room.denial(ANN, { type: 'amend', moment: 4, actions: bidOf(50) }),
    ];
    expect(denials).toEqual(['not-your-seat', 'too-little', 'no-such-moment']);
  });

  test('replays a sole pass as a pass, and makes the automatic moves that have become due', () => {
    const poor = auction().play(bid('BO', 800), pass, pass, pass).match.history;
    expect(poor.moves[3].automatic).toBe(true);
    expect(amend(poor, 0, bidOf(45))).toMatchObject({ kept: 3, lost: 0 });
    const rich = auction().play(bid('CS', 45), pass, bid('DH', 75), bid('MH', 115), pass).match.history;
    expect(amend(rich, 0, [{ ...bid('BO', 800), by: ANN }])).toMatchObject({ kept: 2, broken: { moment: 3 } });
  });

  test('makes no deal behind a player’s back', () => {
    const corporations = { PRR: { cash: 500 }, NYC: { shares: [0, 6], trains: ['2'] } };
    const start = position('1830', { operating: 'PRR', step: 'trains', corporations });
    const actions = [actionOf(start.state, buyTrain('2', { from: 'NYC', price: 1 }))];
    const command = { type: 'amend', moment: 0, actions };
    const room = new Room(start).play(buyTrain('2'));
    expect(room.denial(ANN, command, { absent: [BEN] })).toBe('amend-needs-consent');
    room.send(ANN, command);
    room.match.waive([BEN]);
    expect(room.proposal.waitingFor).toEqual([BEN]);
    expect(room.answer(BEN, true).match.history.moves[0]).toMatchObject({ action: { price: 1 }, agreed: [BEN] });
  });
});

describe('a sandbox', () => {
  async function sandboxOf(room, held, moves, moment = room.match.history.length) {
    const sandbox = new Sandbox(matchSource(room.match, { held: () => held }), moment);
    const { snapshot, send } = sandbox.source;
    for (const move of moves) {
      expect(await send({ type: 'move', actions: [actionOf(snapshot.get().game, move)] })).toBeUndefined();
    }
    return sandbox;
  }
  const playable = (sandbox) => sandbox.playable.map(({ actions }) => actions[0].type);

  test('leaves the game alone, and undoes no further than its start', async () => {
    const room = auction().play(bid('CS', 45), bid('DH', 75));
    const save = room.match.toSave();
    const { source } = await sandboxOf(room, [ANN], [bid('MH', 115), pass], 1);
    await source.send({ type: 'undo' });
    await source.send({ type: 'undo' });
    expect(source.snapshot.get()).toMatchObject({ canUndo: false, canRedo: true });
    expect(await source.send({ type: 'undo' })).toEqual({ objection: 'nothing-to-undo' });
    expect([room.match.toSave(), source.toSave()]).toEqual([save, save]);
  });

  test('its moves can be played as far as they are mine', async () => {
    const moves = [sell('PRR'), pass, buy('NYC')];
    expect(playable(await sandboxOf(stocks(), [ANN], moves))).toEqual(['sell-shares', 'pass']);
    expect(playable(await sandboxOf(stocks(), [ANN, BEN], moves))).toHaveLength(3);
    expect(playable(await sandboxOf(stocks().play(pass), [ANN], moves, 0))).toEqual([]);
  });

  test.each([[[pass]], [[sell('PRR'), pass]]])(
    'a move prepared out of turn can be played when the turn comes: %#',
    async (real) => {
      const room = stocks();
      const sandbox = await sandboxOf(room, [BEN], [pass, buy('NYC')]);
      expect(playable(sandbox)).toEqual([]);
      room.play(...real);
      expect(playable(sandbox)).toEqual(['buy-share']);
    },
  );
});

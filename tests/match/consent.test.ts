import { describe, expect, test } from 'vitest';
import { stateFor } from '../../src/play/index.ts';
import {
  actionOf,
  ANN,
  BEN,
  bid,
  buy,
  buyTrain,
  by,
  CY,
  endGame,
  opening,
  pass,
  position,
  sell,
} from '../kit/index.ts';
import { Room } from './kit.ts';

const auction = (arrangements?) => new Room(opening('1830'), arrangements);

/** Ann's PRR is about to buy trains, and Ben's NYC has one. */
const trainMarket = (arrangements?) =>
  new Room(
    position('1830', {
      operating: 'PRR',
      step: 'trains',
      corporations: { PRR: { cash: 500 }, NYC: { shares: [0, 6], trains: ['2', '2'] } },
    }),
    arrangements,
  );

const OFFER = buyTrain('2', { from: 'NYC', price: 50 });

describe('who may move', () => {
  test('only the holder of the seat', () => {
    const room = auction({ bots: [null, 'novice'] });
    expect([[], BEN, CY, 9].map((held) => room.denial(held, room.moveOf(pass)))).toEqual([
      'no-seat',
      'not-your-seat',
      'not-your-seat',
      'no-seat',
    ]);
    expect(room.denial(CY, room.moveOf(by(CY, pass)))).toBe('not-your-turn');
    expect(room.play(pass).denial(BEN, room.moveOf(pass))).toBe('bot-seat');
  });

  test('nobody slips another player’s move in behind his own', () => {
    const room = auction();
    const actions = [ANN, BEN].map((player) => actionOf(room.game, by(player, pass)));
    expect(room.denial(ANN, { type: 'move', actions })).toBe('not-your-seat');
  });

  test('another player, by leave, and the log says so', () => {
    const room = auction();
    expect(room.denial(CY, { type: 'seat', player: ANN, proxies: [CY] })).toBe('not-your-seat');
    room.send(ANN, { type: 'seat', player: ANN, proxies: [CY] }).send(CY, room.moveOf(pass));
    expect(room.match.log).toMatchObject([{ proxy: CY }]);
    expect(room.denial(CY, { type: 'order', player: ANN, order: { kind: 'outbid' } })).toBe('not-your-seat');
    room.send(CY, { type: 'undo' }).send(ANN, { type: 'seat', player: ANN, proxies: [] });
    expect(room.denial(CY, room.moveOf(pass))).toBe('not-your-seat');
  });

  test('a bot, until its seat is taken back, which makes its answer stale', () => {
    const room = auction().send(ANN, { type: 'seat', player: ANN, bot: 'novice' });
    const task = room.match.due;
    expect([task.kind, room.match.waitingFor]).toEqual(['move', []]);
    room.send(ANN, { type: 'seat', player: ANN, bot: null });
    room.match.complete(task, { actions: [actionOf(room.game, pass)] });
    expect([room.moves, room.match.due, room.match.waitingFor]).toEqual([[], undefined, [ANN]]);
  });

  test('nobody sees another’s orders', () => {
    const room = auction().order(BEN, { kind: 'pass', everyRound: true, regardless: true });
    const counts = (held) => stateFor(room.match.state, held).seats.map(({ orders }) => orders.length);
    expect([counts([ANN]), counts([BEN])]).toEqual([
      [0, 0, 0],
      [0, 1, 0],
    ]);
  });
});

describe('a deal', () => {
  test('is made once the other player agrees, and only he can', () => {
    const room = trainMarket().play(OFFER);
    expect([room.moves, room.match.waitingFor]).toEqual([[], [BEN]]);
    const yes = { type: 'answer', proposal: room.proposal.id, player: BEN, agree: true };
    expect([ANN, CY].map((held) => room.denial(held, yes))).toEqual(['not-your-seat', 'not-your-seat']);
    room.match.waive([BEN]);
    expect(room.moves).toEqual([]);
    expect(room.send(BEN, yes).match.log).toMatchObject([{ action: { price: 50 }, agreed: [BEN] }]);
  });

  test('an answer to an offer that has been replaced is not taken for the new one', () => {
    const room = trainMarket().play(OFFER);
    const { id } = room.proposal;
    room.play(buyTrain('2', { from: 'NYC', price: 1 }));
    expect(room.denial(BEN, { type: 'answer', proposal: id, player: BEN, agree: true })).toBe('no-proposal');
  });

  test('leave to move for a player is no leave to accept one’s own offer', () => {
    const room = trainMarket()
      .send(BEN, { type: 'seat', player: BEN, proxies: [ANN, CY] })
      .play(OFFER);
    const yes = { type: 'answer', proposal: room.proposal.id, player: BEN, agree: true };
    expect(room.denial(ANN, yes)).toBe('not-your-seat');
    expect(room.send(CY, yes).moves).toEqual(['0 buy-train']);
  });

  test('lapses with any other move, and can be withdrawn', () => {
    expect(trainMarket().play(OFFER, buyTrain('2')).proposal).toBeUndefined();
    const room = trainMarket().play(OFFER);
    expect(room.denial(BEN, { type: 'withdraw', proposal: room.proposal.id })).toBe('not-your-seat');
    expect(room.send(ANN, { type: 'withdraw', proposal: room.proposal.id }).proposal).toBeUndefined();
  });

  test('is put to a bot', () => {
    const room = trainMarket({ bots: [null, 'club'] }).play(OFFER);
    expect(room.match.due).toMatchObject({ kind: 'consent', player: BEN, level: 'club' });
    room.match.complete(room.match.due, { agree: false });
    expect([room.match.state.declined.by, room.moves]).toEqual([BEN, []]);
  });

  test('a bot never repeats a refused one in a step', () => {
    const room = trainMarket({ bots: ['club'] });
    const { match } = room;
    const { actions } = room.moveOf(OFFER);
    match.complete(match.due, { actions });
    expect(match.due).toBeUndefined();
    expect(room.answer(BEN, false).match.due.refused).toEqual(actions);
    expect(match.complete(match.due, { actions })).toEqual({ objection: 'already-refused' });
    match.complete(match.due, room.moveOf(buyTrain('2')));
    expect(match.state.refused).toEqual(actions);
    match.complete(match.due, room.moveOf(pass));
    expect(match.state.refused).toEqual([]);
  });
});

describe('undo', () => {
  test('my own moves are free until somebody else has moved', () => {
    const room = new Room(position('1830', { corporations: { PRR: { shares: [6, 2] } } })).play(sell('PRR'), pass);
    expect(room.denial(BEN, { type: 'undo' })).toBe('nothing-to-undo');
    room.send(ANN, { type: 'undo' }).send(ANN, { type: 'undo' });
    expect([room.moves, room.proposal]).toEqual([[], undefined]);
    expect(room.denial(BEN, { type: 'redo' })).toBe('nothing-to-redo');
    expect(room.send(ANN, { type: 'redo' }).moves).toEqual(['0 sell-shares']);
  });

  test('further back, those who have moved since must all agree', () => {
    const room = auction().play(bid('CS', 45), bid('DH', 75), bid('MH', 115)).send(ANN, { type: 'undo' });
    expect(room.proposal).toMatchObject({ kind: 'undo', to: 0, by: ANN, waitingFor: [BEN, CY] });
    expect(room.answer(BEN, true).answer(CY, false).moves).toHaveLength(3);
    expect(room.send(BEN, { type: 'undo' }).proposal.waitingFor).toEqual([CY]);
    expect(room.denial(ANN, { type: 'undo' })).toBe('proposal-pending');
    expect(room.answer(CY, true).moves).toEqual(['0 bid']);
  });

  test('so must whoever agreed to a deal', () => {
    const room = trainMarket().play(OFFER).answer(BEN, true).send(ANN, { type: 'undo' });
    expect(room.proposal.waitingFor).toEqual([BEN]);
  });

  test('an absent player is not asked, or no longer', () => {
    const played = () => auction().play(bid('CS', 45), bid('DH', 75));
    expect(played().send(ANN, { type: 'undo' }, { absent: [BEN] }).moves).toEqual([]);
    const room = played().send(ANN, { type: 'undo' });
    room.match.waive([BEN]);
    expect(room.moves).toEqual([]);
  });

  test('a request lapses when the game moves on', () => {
    const room = auction().play(bid('CS', 45), bid('DH', 75)).send(ANN, { type: 'undo' });
    expect(room.play(pass).proposal).toBeUndefined();
  });

  test('bots and orders never stand in its way, and the orders that it reverses are suspended', () => {
    const room = new Room(position('1830', { corporations: { PRR: { shares: [5] } } }), {
      bots: [null, null, 'novice'],
    });
    room.order(BEN, { kind: 'pass', everyRound: false, regardless: true }).play(buy('PRR'), pass).think();
    expect(room.moves.slice(2, 4)).toEqual(['1 pass order', expect.stringMatching(/^2 .* bot$/)]);
    room.send(ANN, { type: 'undo' });
    expect([room.moves, room.stopped(BEN)]).toEqual([['0 buy-share'], { reason: 'undone' }]);
    expect(room.play(pass).awaited).toBe(BEN);
  });

  test('it also suspends an order that would take the turn that was won back', () => {
    const room = new Room(position('1830')).play(pass).order(ANN, { kind: 'pass', everyRound: true, regardless: true });
    expect(room.send(ANN, { type: 'undo' }).stopped(ANN)).toEqual({ reason: 'undone' });
  });
});

describe('the whole table', () => {
  test('ends the game by agreement, in or out of turn', () => {
    const room = auction().play(endGame);
    expect(room.answer(BEN, false).game.ending).toBeNull();
    room.send(BEN, { type: 'end' });
    expect(room.answer(ANN, true).answer(CY, true).game.ending).toBe('agreement');
    expect(room.denial(ANN, { type: 'end' })).toBe('finished');
  });

  test('has a request to end the game lapse when a person moves', () => {
    expect(auction().send(BEN, { type: 'end' }).play(pass).proposal).toBeUndefined();
  });

  test('changes the help', () => {
    const help = { routes: false, hints: false };
    const room = auction().send(CY, { type: 'help', help }).answer(ANN, true);
    expect(room.match.state.help).not.toEqual(help);
    expect(room.answer(BEN, true).match.state.help).toEqual(help);
  });

  test('has its request lapse when a person moves or undoes, but not when a bot moves', () => {
    const request = { type: 'help', help: { routes: false, hints: false } };
    const room = auction({ bots: [null, 'novice', null] })
      .play(bid('CS', 45))
      .send(ANN, request)
      .think();
    expect([room.awaited, room.proposal.waitingFor]).toEqual([CY, [CY]]);
    expect(room.play(pass).proposal).toBeUndefined();
    expect(room.send(ANN, request).send(CY, { type: 'undo' }).proposal).toBeUndefined();
  });

  test('never ends the game by somebody’s silence, and does not ask a seat that nobody holds', () => {
    const room = auction().send(ANN, { type: 'end' }, { absent: [BEN, CY], vacant: [CY] });
    room.match.waive([BEN, CY]);
    expect(room.proposal.waitingFor).toEqual([BEN]);
    room.send(BEN, { type: 'seat', player: BEN, bot: 'novice' });
    expect([room.proposal, room.game.ending]).toEqual([undefined, null]);
  });
});

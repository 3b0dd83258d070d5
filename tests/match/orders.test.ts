import { describe, expect, test } from 'vitest';
import { corporationOf, decision } from '../../src/index.ts';
import { workOut } from '../../src/play/match/work-out.ts';
import { ANN, BEN, bid, buy, buyPrivate, buyTrain, CY, opening, par, pass, position, sell } from '../kit/index.ts';
import { ONTARIO, stockRound, turnOf } from '../rules/1822ca/kit.ts';
import { Room } from './kit.ts';

const PASS = { kind: 'pass', everyRound: false, regardless: false };
const LOTS = ['M1', 'M2', 'M3', 'M4', 'C1', 'C2', 'C3', 'P2', 'P3', 'P11'];
const TILES = { H10: '57:1', H14: '9:1', H16: '57:1' };

/** Ann presides over PRR with 40%, and Ben over NYC. */
const stocks = (spec = {}) =>
  new Room(position('1830', { corporations: { PRR: { shares: [4, 2, 0] }, NYC: { shares: [0, 6, 1] } }, ...spec }));

describe('pass in stock rounds', () => {
  test('passes while nothing of note happens, and ends with the round', () => {
    const room = stocks().order(ANN, PASS).play(pass, buy('NYC'), pass);
    expect(room.moves).toEqual(['0 pass order', '1 pass', '2 buy-share', '2 pass', '0 pass order']);
    expect(room.play(pass, pass).stopped(ANN)).toEqual({ reason: 'round-over' });
  });

  test.each([
    [sell('NYC'), { reason: 'sold', player: BEN, corporation: 'NYC' }],
    [par('CPR', 67), { reason: 'started', player: BEN, corporation: 'CPR' }],
    [buy('PRR'), { reason: 'bought', player: BEN, corporation: 'PRR' }],
  ])('stops and says why, unless told to go on regardless: %#', (move, stop) => {
    const room = stocks().order(ANN, PASS).play(move, pass, pass);
    expect([room.awaited, room.stopped(ANN)]).toEqual([ANN, stop]);
    expect(room.order(ANN, PASS).awaited).toBe(BEN);
    expect(
      stocks()
        .order(ANN, { ...PASS, regardless: true })
        .play(move, pass, pass).awaited,
    ).toBe(BEN);
  });

  test('once its owner has moved, he knows why it stopped, and one that is done is gone', () => {
    const room = stocks().order(ANN, PASS).play(sell('NYC'), pass).order(BEN, PASS).play(pass, pass);
    expect(room.match.state.seats[ANN].orders).toMatchObject([{ stopped: { reason: 'sold' }, seen: true }]);
    room.passUntil(({ awaited }) => awaited === BEN).play(pass);
    expect(room.match.state.seats[BEN].orders).toEqual([]);
  });

  test('a purchase that cannot cost the presidency is of no note', () => {
    expect(stocks().play(pass).order(BEN, PASS).play(buy('NYC')).stopped(BEN)).toBeNull();
  });

  test('given in an operating round, it waits for the stock round, or for all of them', () => {
    for (const everyRound of [false, true]) {
      const room = stocks({ operating: 'PRR' }).order(ANN, { ...PASS, everyRound });
      expect(room.moves).toEqual([]);
      room.passUntil(({ game }) => game.stockRound === 4);
      expect(room.moves.filter((move) => move === '0 pass order')).toHaveLength(everyRound ? 2 : 1);
    }
  });

  test('all orders stop once they have played a whole round alone, and go on when they are given again', () => {
    const [room, always] = [new Room(position('1830', {})), { ...PASS, everyRound: true, regardless: true }];
    const orderAll = () => [ANN, BEN, CY].forEach((player) => room.order(player, always));
    const first = room.game.stockRound;
    orderAll();
    expect([room.game.stockRound, room.game.ending]).toEqual([first + 2, null]);
    expect([ANN, BEN, CY].map((player) => room.stopped(player))).toEqual(Array(3).fill({ reason: 'unattended' }));
    orderAll();
    expect(room.game.stockRound).toBe(first + 4);
  });

  test('stops where shares must be sold', () => {
    const room = new Room(position('1830', { corporations: { PRR: { shares: [7] } } }));
    expect(room.order(ANN, { ...PASS, regardless: true }).stopped(ANN)).toEqual({ reason: 'must-sell' });
  });
});

describe('buy until it floats', () => {
  const FLOAT = { kind: 'float', corporation: 'PRR' };
  const unfloated = (cash) =>
    new Room(position('1830', { cash: [cash], corporations: { PRR: { shares: [4], floated: false } } }));

  test('buys a share a turn, and ends the turn in which it floats', () => {
    const room = unfloated(900).order(ANN, FLOAT).play(pass, pass);
    expect(corporationOf(room.game, 'PRR')).toMatchObject({ floated: true, shares: [6, 0, 0] });
    expect([room.awaited, room.stopped(ANN)]).toEqual([BEN, { reason: 'floated', corporation: 'PRR' }]);
  });

  test('stops when the cash runs out, without passing', () => {
    const room = unfloated(190).order(ANN, FLOAT).play(pass, pass);
    expect(room.stopped(ANN)).toEqual({ reason: 'cannot-buy', corporation: 'PRR' });
  });

  test('is done when another player floats it', () => {
    expect(unfloated(900).order(ANN, FLOAT).play(buy('PRR')).stopped(ANN).reason).toBe('floated');
  });

  test('in 1822CA too', () => {
    const corporations = { GWR: { shares: [3], floated: false } };
    const room = new Room(stockRound({ phase: '6', corporations })).order(ANN, { ...FLOAT, corporation: 'GWR' });
    expect(room.play(pass, pass).stopped(ANN)).toEqual({ reason: 'floated', corporation: 'GWR' });
  });
});

describe('pass until outbid', () => {
  const OUTBID = { kind: 'outbid' };

  test('in 1822CA’s boxes', () => {
    const room = new Room(stockRound({ lots: LOTS }));
    expect(room.denial(ANN, { type: 'order', player: ANN, order: OUTBID })).toBe('bad-order');
    room.play(bid('M1', 100)).order(ANN, OUTBID).play(bid('M2', 100), pass, pass);
    expect(room.awaited).toBe(BEN);
    room.play(bid('M1', 110), pass, pass);
    expect([room.awaited, room.stopped(ANN)]).toEqual([
      ANN,
      { reason: 'outbid', player: BEN, company: 'M1', amount: 110 },
    ]);
  });

  test('in 1830’s auction', () => {
    const room = new Room(opening('1830')).play(bid('CA', 165)).order(ANN, OUTBID).play(bid('MH', 115), pass);
    expect(room.awaited).toBe(BEN);
    expect(room.play(buyPrivate('SV', 20)).stopped(ANN)).toEqual({ reason: 'lot-sold', company: 'SV' });
  });

  test('an auction in which everybody has this order does not go round for ever', () => {
    const room = new Room(opening('1830')).play(buyPrivate('SV', 20), bid('DH', 75), bid('MH', 115), bid('CA', 165));
    for (const player of [ANN, BEN, CY]) room.order(player, { kind: 'outbid' });
    expect(room.moves.slice(4)).toEqual(['1 pass order', '2 pass order', '0 pass order']);
    expect([ANN, BEN, CY].map((player) => room.stopped(player).reason)).toEqual(Array(3).fill('all-passed'));
  });

  test('it never gives up a bid in a contest', () => {
    const room = new Room(opening('1830')).play(
      bid('CS', 45),
      bid('CS', 50),
      pass,
      bid('CA', 165),
      buyPrivate('SV', 20),
    );
    expect(room.order(ANN, OUTBID).stopped(ANN)).toMatchObject({ reason: 'outbid', company: 'CS' });
  });
});

describe('pass until it is sold', () => {
  const CONTEST = { kind: 'contest', company: 'CS' };
  const contest = () =>
    new Room(opening('1830')).play(bid('CS', 45), bid('CS', 50), bid('CS', 55), buyPrivate('SV', 20));

  test('passes each time that the contest comes round, and no longer', () => {
    const room = contest().order(ANN, CONTEST).play(bid('CS', 60), bid('CS', 65), pass);
    expect(room.moves.slice(4)).toEqual(['0 pass order', '1 bid', '2 bid', '0 pass order', '1 pass']);
    expect(room.stopped(ANN)).toEqual({ reason: 'contest-over', company: 'CS' });
    expect(room.play(pass, pass).awaited).toBe(ANN);
  });

  test('is for the bidders in a contest that has begun', () => {
    const room = new Room(opening('1830')).play(bid('CS', 45), bid('CS', 50));
    expect(room.denial(ANN, { type: 'order', player: ANN, order: CONTEST })).toBe('bad-order');
    room.play(buyPrivate('SV', 20));
    expect(room.denial(CY, { type: 'order', player: CY, order: CONTEST })).toBe('bad-order');
  });

  test('a bidder who cannot raise needs no order', () => {
    expect(contest().play(pass, bid('CS', 800)).moves.slice(6, 8)).toEqual(['2 pass automatic', '0 pass automatic']);
  });

  test('an order to pass until outbid stops at the first raise', () => {
    const room = contest().order(CY, { kind: 'outbid' }).play(pass, bid('CS', 60));
    expect([room.awaited, room.stopped(CY)]).toMatchObject([CY, { reason: 'outbid', player: BEN }]);
  });
});

describe('run the best routes and pay out', () => {
  const RUN = { kind: 'run', corporation: 'PRR', wholeTurn: false };
  const rivals = (spec = {}, arrangements?) =>
    new Room(
      position('1830', {
        operating: 'PRR',
        tiles: TILES,
        corporations: { PRR: { trains: ['2'], cash: 300 }, NYC: { shares: [0, 6], cash: 900 } },
        ...spec,
      }),
      arrangements,
    );

  test('leaves the rest of the turn to the president', () => {
    const room = rivals()
      .order(ANN, RUN)
      .passUntil(({ match }) => match.due)
      .think();
    expect([room.moves.slice(-2), room.step]).toEqual([['0 run order', '0 dividend order'], 'trains']);
    expect(room.match.history.lastDividend('PRR', Infinity)).toMatchObject({ kind: 'payout', revenue: 30 });
  });

  test('or passes on it, until a new phase begins', () => {
    const room = rivals({ depot: { 2: 0 } })
      .order(ANN, { ...RUN, wholeTurn: true })
      .think();
    expect([room.awaited, room.stopped(ANN)]).toEqual([BEN, null]);
    room.passUntil(({ step }) => step === 'trains').play(buyTrain('3'));
    expect(room.stopped(ANN)).toEqual({ reason: 'phase', phase: '3' });
  });

  test('stops when a train rusts', () => {
    const room = rivals({ phase: '3', depot: { 3: 0 }, operating: 'NYC', step: 'trains' }).order(ANN, RUN);
    expect(room.play(buyTrain('4')).stopped(ANN)).toEqual({ reason: 'trains', corporation: 'PRR' });
  });

  test.each([
    [{ best: 20 }, { reason: 'revenue-fell', corporation: 'PRR', amount: 20 }],
    [
      { best: 30, proved: false },
      { reason: 'unproved', corporation: 'PRR' },
    ],
  ])('stops before a run that its owner should see: %o', (finding, stop) => {
    const room = rivals()
      .order(ANN, { ...RUN, wholeTurn: true })
      .think()
      .passUntil(({ match }) => match.due);
    room.match.complete(room.match.due, { actions: [], ...finding });
    expect([room.step, room.stopped(ANN)]).toEqual(['run', stop]);
  });

  test('is not for a table that finds its own routes, nor for another’s corporation', () => {
    const help = { routes: false, hints: false };
    expect(rivals({}, { help }).denial(ANN, { type: 'order', player: ANN, order: RUN })).toBe('help-is-off');
    expect(rivals().denial(BEN, { type: 'order', player: BEN, order: RUN })).toBe('bad-order');
    expect(rivals().order(ANN, RUN).send([ANN, BEN, CY], { type: 'help', help }).stopped(ANN).reason).toBe('help-off');
  });

  test('in 1822CA it attaches the cars too', () => {
    const room = new Room(turnOf('GWR', { trains: ['3', 'P'] }, { tiles: ONTARIO, step: 'run', phase: '5' }));
    room.order(ANN, { ...RUN, corporation: 'GWR' }).think();
    expect(room.moves.slice(0, 3)).toEqual(['0 attach order', '0 run order', '0 dividend order']);
  });
});

describe('exchange MH', () => {
  const EXCHANGE = { kind: 'exchange', company: 'MH', from: 'ipo' };

  test('before a player’s stock turn, even one that an order would pass', () => {
    const room = stocks({ privates: { MH: ANN } })
      .order(CY, PASS)
      .order(ANN, { ...EXCHANGE, before: CY });
    expect(room.play(buy('PRR'), pass, pass).moves.slice(3)).toEqual(['0 buy-share order', '2 pass order']);
    expect(room.stopped(ANN)).toEqual({ reason: 'exchanged', company: 'MH' });
  });

  test('before a corporation’s turn', () => {
    const room = stocks({ privates: { MH: CY }, operating: 'PRR' }).order(CY, { ...EXCHANGE, before: 'NYC' });
    room.passUntil(({ awaited }) => awaited === BEN);
    expect([room.moves.at(-1), room.step]).toEqual(['2 buy-share order', 'track']);
  });

  test('is given in the middle of a turn, when the exchange itself is not open, and comes before a bot’s move', () => {
    const corporations = { PRR: { shares: [6], cash: 300 }, NYC: { shares: [0, 6] } };
    const start = position('1830', { corporations, privates: { MH: CY }, operating: 'PRR' });
    const room = new Room(start, { bots: [null, 'novice'] }).play(pass);
    expect(decision(room.game).players).toEqual([ANN]);
    room.order(CY, { ...EXCHANGE, before: 'NYC' }).passUntil(({ awaited }) => awaited === BEN);
    expect([room.moves.at(-1), room.match.due.player]).toEqual(['2 buy-share order', BEN]);
  });

  test('stops if there is no such share', () => {
    const room = stocks({ privates: { MH: ANN } }).order(ANN, { ...EXCHANGE, before: BEN });
    expect(room.denial(ANN, { type: 'order', player: ANN, order: { ...EXCHANGE, before: 'ERIE' } })).toBe('bad-order');
    room.order(ANN, { ...EXCHANGE, from: 'pool', before: BEN });
    expect(room.play(pass).stopped(ANN)).toEqual({ reason: 'cannot-exchange', company: 'MH' });
  });
});

describe('a sole pass', () => {
  test.each([
    ['1830’s auction', () => opening('1830'), [bid('BO', 800), pass, pass]],
    ['1822CA’s boxes', () => opening('1822CA', { players: 7 }), undefined],
  ])('is made for the player in %s, unless he opts out', (_, start, given) => {
    // Every bidding token of Ann's is on a lot that she leads.
    const moves = given ?? [
      ...start()
        .state.boxes.slice(-3)
        .map((lot) => bid(lot, 0)),
      ...Array(6).fill(pass),
    ];
    expect(new Room(start()).play(...moves).moves.at(-1)).toBe('0 pass automatic');
    const room = new Room(start()).send(ANN, { type: 'seat', player: ANN, passesByHand: true }).play(...moves);
    expect([room.awaited, room.moves.length]).toEqual([ANN, moves.length]);
    expect(room.play(pass).send(ANN, { type: 'undo' }).moves).toHaveLength(moves.length);
    expect(room.send(ANN, { type: 'seat', player: ANN, passesByHand: false }).moves.at(-1)).toBe('0 pass automatic');
  });
});

describe('a player whom the rules skip', () => {
  const BY_HAND = { type: 'seat', player: BEN, passesByHand: true };
  /** Ben has no cash and nothing to sell. */
  const broke = (arrangements?) => new Room(position('1830', { cash: [500, 0] }), arrangements);

  test('is not waited for, unless he opts out', () => {
    expect(broke().play(pass).match.waitingFor).toEqual([CY]);
    const room = broke().send(BEN, BY_HAND).play(pass);
    expect(room.match.waitingFor).toEqual([BEN]);
    expect(room.denial(CY, room.moveOf(pass))).toBe('pass-awaited');
    expect(room.answer(BEN, true).match.waitingFor).toEqual([CY]);
    expect(room.match.toSave()).toEqual(broke().play(pass).match.toSave());
  });

  test('is a debtor in 1822CA', () => {
    const room = new Room(position('1822CA', { cash: [500, 0], debt: [0, 100] })).send(BEN, BY_HAND);
    expect(room.play(pass).match.waitingFor).toEqual([BEN]);
  });

  test('holds up bots and orders', () => {
    const [withBot, ordered] = [broke({ bots: [null, null, 'novice'] }), broke().order(CY, PASS)];
    for (const room of [withBot, ordered]) {
      expect(room.send(BEN, BY_HAND).play(pass).think().moves).toHaveLength(1);
      expect(room.answer(BEN, true).think().moves.length).toBeGreaterThan(1);
    }
  });

  test.each([
    ['opting in again', (room) => room.send(BEN, { ...BY_HAND, passesByHand: false }), CY],
    ['an order to pass', (room) => room.order(BEN, PASS), CY],
    ['a bot in his seat', (room) => room.send(BEN, { type: 'seat', player: BEN, bot: 'novice' }), CY],
    ['his absence', (room) => room.match.waive([BEN]), CY],
    ['an undo, which stays free', (room) => room.send(ANN, { type: 'undo' }), ANN],
  ])('is no longer waited for after %s', (_, release, next) => {
    const room = broke().send(BEN, BY_HAND).play(pass);
    release(room);
    expect(room.match.waitingFor).toEqual([next]);
  });
});

describe('running out', () => {
  const decided = () =>
    new Room(
      position('1830', { operating: 'PRR', tiles: TILES, bank: 100, corporations: { PRR: { trains: ['2', '2'] } } }),
    );

  test('needs everybody, pays out to the end, and is undone as a whole', () => {
    const room = decided().send(BEN, { type: 'run-out' }).answer(ANN, true);
    expect(room.moves).toEqual([]);
    expect(room.answer(CY, true).think().game.ending).toBe('bank');
    expect(new Set(room.moves.map((move) => move.split(' ')[1]))).toEqual(new Set(['pass', 'run', 'dividend']));
    expect(room.match.history.earnings.every(({ dividend }) => dividend.kind === 'payout')).toBe(true);
    expect(room.send(BEN, { type: 'undo' }).proposal).toMatchObject({ to: 0, waitingFor: [ANN, CY] });
  });

  test('undone halfway, it leaves no order to carry on in its place', () => {
    const room = decided().order(ANN, { kind: 'run', corporation: 'PRR', wholeTurn: false }).play(pass);
    room.send([ANN, BEN, CY], { type: 'run-out' }).match.complete(room.match.due, workOut(room.match.due));
    expect(room.send([ANN, BEN, CY], { type: 'undo' }).match.due).toBeUndefined();
  });

  test('anybody can stop it', () => {
    const room = decided().send([ANN, BEN, CY], { type: 'run-out' }).send(CY, { type: 'stop-run-out' });
    expect([room.match.due, room.step]).toEqual([undefined, 'run']);
  });

  test('a train that must be bought is bought', () => {
    const corporations = { PRR: { cash: 100 }, NYC: { shares: [0, 6], trains: ['2'] } };
    const room = new Room(position('1830', { operating: 'PRR', tiles: TILES, bank: 10, corporations }));
    expect(room.send([ANN, BEN, CY], { type: 'run-out' }).think().game.ending).toBe('bank');
    expect(room.moves).toContain('0 buy-train run-out');
  });

  test('not before there is a train', () => {
    expect(stocks().denial(ANN, { type: 'run-out' })).toBe('cannot-run-out');
  });
});

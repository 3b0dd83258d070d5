import { describe, expect, test } from 'vitest';
import { copyGame, listTitles, newGame, play, worth } from '../../src/engine/index.ts';
import { Match, places } from '../../src/play/index.ts';
import { workOut } from '../../src/play/match/work-out.ts';
import { newSave, openData } from '../../src/records/index.ts';
import { pass } from '../kit/moves.ts';
import { Room } from './kit.ts';

const PLAYERS = ['Ada', 'Ben', 'Cy', 'Di'];
const start = (title = '1830') => newGame({ title, players: PLAYERS, seed: 5 });

/** A game of novices, up to the point where a test holds. */
function playUntil(match, holds = (_game) => false) {
  for (let task = match.due; task && !holds(match.game); task = match.due) match.complete(task, workOut(task));
  return match;
}
const ofBots = (title?) => new Match(newSave(start(title).setup), { bots: PLAYERS.map(() => 'novice') });
const worths = (game) => game.players.map(({ id }) => worth(game, id));

describe('an agreed last set of operating rounds', () => {
  test.each(listTitles().map(({ id }) => id))('%s is scored as if its rules had ended it there', (title) => {
    const match = ofBots(title);
    match.perform({ type: 'close', closing: { set: 2 } });
    const { game, history } = playUntil(match);
    expect(game.ending).toBe('agreement');

    const byTheRules = copyGame(history.positionAt(history.length - 2));
    byTheRules.finale = { cause: 'agreement', stockRound: 2, operatingRound: null };
    expect(play(byTheRules, history.moves.at(-2).action)).toBeUndefined();
    expect([byTheRules.ending, worths(byTheRules)]).toEqual(['agreement', worths(game)]);
    expect(openData(JSON.parse(JSON.stringify(match.toSave()))).game.ending).toBe('agreement');
  });

  test('it needs everybody, the absent too, outlasts their moves, and can be called off', () => {
    const room = new Room({ state: start() });
    room.send(0, { type: 'close', closing: { set: 3 } }, { absent: [3] });
    room.play(pass).answer(1, true).answer(2, true).match.waive([3]);
    expect([room.proposal.waitingFor, room.match.state.closing]).toEqual([[3], undefined]);
    expect(room.answer(3, true).match.state.closing).toEqual({ set: 3 });
    expect(room.send([0, 1, 2, 3], { type: 'close', closing: null }).match.state.closing).toBeNull();
  });

  test('a bot has no say in it, but a player for whom one stands in keeps his', () => {
    const room = new Room({ state: start() }, { bots: [null, 'club', 'club', 'club'] });
    room.send(0, { type: 'close', closing: { set: 1 } }, { absent: [2] });
    expect([room.proposal.waitingFor, room.match.due]).toEqual([[2], undefined]);
  });

  test('a closing time makes the set that is then under way the last, and the bots know it', () => {
    const match = ofBots();
    match.perform({ type: 'close', closing: { at: 1000 } });
    match.tellTime(999);
    expect(playUntil(match, ({ stockRound }) => stockRound === 2).due.game.finale).toBeNull();
    match.tellTime(1000);
    expect(match.state.closing).toEqual({ set: 2 });
    expect([match.due.game.finale?.stockRound, match.game.finale]).toEqual([2, null]);
  });

  test('nobody gets a move in after it: not with the last one, and not by an undo', () => {
    const match = ofBots();
    match.perform({ type: 'close', closing: { set: 1 } });
    const { history } = playUntil(match);
    const [last, after] = [history.moves.at(-2).action, history.positionAt(history.length - 1)];
    const people = new Match(history.upTo(history.length - 2), {
      state: { ...match.branch(0).state, closing: { set: 1 } },
      follower: true,
    });
    const extra = { type: 'pass', by: after.round.player, step: after.step };
    expect(people.perform({ type: 'move', actions: [last, extra] })).toBeUndefined();
    expect(people.history.moves.slice(-2).map(({ action }) => action.type)).toEqual([last.type, 'end-game']);
    people.perform({ type: 'undo', to: people.history.length - 1 });
    expect([people.game.ending, people.game.stockRound]).toEqual([null, 1]);
  });
});

test('a resigned seat goes to a bot, but on a physical board waits for a substitute', () => {
  const heirs = [{}, { physical_board: true }].map((options) => {
    const room = new Room({ state: newGame({ title: '1830', players: PLAYERS, seed: 5, options }) });
    const { resigned, seats } = room.send(2, { type: 'resign' }).match.state;
    expect(resigned).toEqual([2]);
    return seats[2].bot;
  });
  expect(heirs).toEqual(['club', null]);
});

test('equal worth shares a place, and whoever resigned first is last', () => {
  expect(places([5, 9, 5, 1])).toEqual([2, 1, 2, 4]);
  expect(places([9, 8, 5, 5], [1, 0])).toEqual([3, 4, 1, 1]);
});

import { describe, expect, test } from 'vitest';
import { formatSave, newGame, newSave, openData, openFile } from '../../src/index.ts';
import { abandonedLines, Match } from '../../src/play/index.ts';
import { Lines, MAX_REPEATED } from '../../src/records/index.ts';
import { ANN, BEN, bid, CY, opening, pass } from '../kit/index.ts';
import { readJson } from '../kit/shared.ts';
import { Room } from './kit.ts';

const SAVE = readJson(new URL('../records/saves/v1-1830.json', import.meta.url));

const actionsIn = ({ history }) => history.moves.map(({ action }) => action);
const bidding = () => new Room(opening('1830')).play(bid('CA', 165), bid('MH', 115), bid('DH', 75), bid('BO', 225));
const restore = (room, index = 0) => ({ type: 'restore', line: abandonedLines(room.match.history)[index].line });

function againstBots() {
  const room = new Room(opening('1830'), { bots: [null, 'novice', 'novice'] });
  return room.play(bid('CA', 165)).think().play(pass).think();
}

describe('after an undo to a bot’s turn', () => {
  test('the bots wait, so that a redo brings everything back', () => {
    const room = againstBots();
    const played = actionsIn(room.match);
    room.send(ANN, { type: 'undo', to: 2 }).send(ANN, { type: 'undo', to: 1 });
    expect([room.match.due, room.match.waitingFor]).toEqual([undefined, [ANN]]);
    expect(room.send(ANN, { type: 'redo' }).match.due).toBeUndefined();
    expect(actionsIn(room.send(ANN, { type: 'redo' }).match)).toEqual(played);
    expect(room.proposal).toBeUndefined();
  });

  test('they go on at the word of anybody at the table, or once the player is absent', () => {
    const undone = () => againstBots().send(ANN, { type: 'undo', to: 1 });
    const room = undone();
    room.send(CY, { type: 'answer', proposal: room.proposal.id, player: ANN, agree: true });
    expect(room.match.due).toMatchObject({ kind: 'move', player: BEN });
    const { match } = undone();
    match.waive([ANN]);
    expect(match.due).toMatchObject({ kind: 'move', player: BEN });
  });

  test('they wait in a game that is opened from its file, too', () => {
    const { match } = againstBots().send(ANN, { type: 'undo', to: 1 });
    const reopened = new Match(openFile(formatSave(match.toSave())).save);
    expect([reopened.due, reopened.canRedoFor([ANN])]).toEqual([undefined, true]);
  });
});

describe('an abandoned line', () => {
  test('comes back whole after play has gone on, and the one that it replaces is kept', () => {
    const room = bidding();
    const [all, first] = [[ANN, BEN, CY], room.game];
    room.send(all, { type: 'undo', to: 1 }).play(bid('CS', 45), pass);
    const second = room.game;
    expect(abandonedLines(room.match.history)).toMatchObject([{ parting: 1, moves: { length: 3 } }]);
    expect(room.send(all, restore(room)).game).toEqual(first);
    expect(openData(JSON.parse(formatSave(room.match.toSave()))).game).toEqual(first);
    expect(room.send(all, restore(room)).game).toEqual(second);
  });

  test('needs everybody who has moved in either line', () => {
    const room = bidding().send([ANN, BEN, CY], { type: 'undo', to: 2 }).play(pass);
    expect(room.send(BEN, restore(room)).proposal).toMatchObject({ kind: 'restore', waitingFor: [ANN, CY] });
    expect(room.answer(ANN, true).answer(CY, true).moves).toEqual(['0 bid', '1 bid', '2 bid', '0 bid']);
  });

  test('is not offered where its moves have been made again', () => {
    const room = bidding().send(ANN, { type: 'undo' }).play(bid('BO', 225), pass);
    expect(abandonedLines(room.match.history)).toEqual([]);
    expect(room.denial(ANN, { type: 'restore', line: 4 })).toBe('no-such-line');
    expect(room.denial(ANN, { type: 'restore', line: 99 })).toBe('no-such-line');
  });

  test('of a file is checked before it comes back', () => {
    const bidOf = (number, price) => ({ number, action: { type: 'bid', by: 0, company: 'CA', price } });
    const log = [bidOf(1, 5), { number: 2, undoTo: 0 }, bidOf(3, 165)];
    const match = new Match(openData({ ...SAVE, imported: 0, log }).save);
    expect(match.perform({ type: 'restore', line: 1 })).toMatchObject({ code: 'too-little' });
  });

  test('of a released save can be brought back', () => {
    const log = SAVE.log.slice(0, 41);
    const match = new Match({ ...SAVE, imported: 0, log });
    match.perform({ type: 'undo', to: 3 });
    const [{ line }] = abandonedLines(match.history);
    expect(match.perform({ type: 'restore', line })).toBeUndefined();
    expect(match.history.moves.map(({ number }) => number)).toEqual(log.slice(0, 40).map(({ number }) => number));
  });
});

describe('an amendment', () => {
  const amendTo = (price) => ({ type: 'amend', moment: 1, actions: [{ type: 'bid', by: BEN, company: 'CA', price }] });
  const contest = () => new Room(opening('1830')).play(bid('MH', 115), bid('CA', 165), bid('CA', 180), pass);

  test('is taken back by an undo, with the moves that it cut off', () => {
    const room = contest();
    const [all, before] = [[BEN, ANN, CY], room.game];
    expect(room.send(all, amendTo(200)).moves).toHaveLength(2);
    room.play(pass).send(all, { type: 'undo' });
    expect(room.moves).toHaveLength(2);
    expect(room.send(all, { type: 'undo' }).game).toEqual(before);
    expect(room.send(all, { type: 'undo' }).moves).toHaveLength(3);
  });

  test('is taken back with the consent that it needed', () => {
    const room = contest().send(BEN, amendTo(170)).answer(ANN, true).answer(CY, true);
    expect(room.send(BEN, { type: 'undo' }).proposal).toMatchObject({ kind: 'restore', waitingFor: [ANN, CY] });
  });

  test('adds three entries, however many moves stand', () => {
    const match = new Match(SAVE);
    const [{ length }, { game }, [{ action }]] = [match.log, match, match.history.moves];
    for (let times = 0; times < 40; times++) match.perform({ type: 'amend', moment: 0, actions: [action] });
    expect(match.log.length).toBe(length + 3 * 40);
    expect([match.game, openFile(formatSave(match.toSave())).game]).toEqual([game, game]);
  });
});

describe('a file', () => {
  const save = newSave(newGame({ title: '1830', players: ['Ann', 'Ben', 'Cy'] }).setup);
  const passes = (count) =>
    Array.from({ length: count }, (_, at) => ({
      number: at + 1,
      action: { type: 'pass', by: at % 3, step: 'auction' },
    }));

  test.each([
    { number: 9, restore: 7 },
    { number: 9, repeat: [1, 7] },
    { number: 9, repeat: [3, 1] },
    { number: 5, repeat: [1, 3] },
  ])('may bring back only moves that it has, under new numbers: %j', (entry) => {
    const opened = openData({ ...save, log: [...passes(3), { number: 4, undoTo: 0 }, entry] });
    expect([opened.problem, opened.save.log.length]).toMatchObject([{ code: 'no-such-line', at: entry.number }, 4]);
  });

  test('cannot spell a long game in a few entries', () => {
    const doubled = [...passes(3), { number: 6, repeat: [1, 3] }];
    expect(openData({ ...save, log: doubled }).problem.code).toBe('no-such-line');
    const lines = new Lines(passes(20_000));
    const faults = Array.from({ length: MAX_REPEATED / 20_000 + 1 }, (_, times) => {
      const number = 20_001 * (times + 1);
      return lines.add({ number, undoTo: 0 }) ?? lines.add({ number: number + 20_000, repeat: [1, 20_000] });
    });
    expect(faults.slice(-2)).toEqual([undefined, 'no-such-line']);
  });

  test('keeps the bots, and a person sits in for one that is unknown', () => {
    const match = new Match(save, { bots: [null, 'club', 'master'] });
    const botsIn = (text) => new Match(openFile(text).save).state.seats.map(({ bot }) => bot);
    expect(botsIn(formatSave(match.toSave()))).toEqual([null, 'club', 'master']);
    expect(botsIn(formatSave({ ...save, bots: ['oracle', 'novice'] }))).toEqual([null, 'novice', null]);
    for (const player of [BEN, CY]) match.perform({ type: 'seat', player, bot: null });
    expect(match.toSave()).toEqual(save);
  });
});

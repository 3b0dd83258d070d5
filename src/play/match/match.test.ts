import { describe, expect, test } from 'vitest';
import { seededChance } from '../../bots/chance.ts';
import { randomMove } from '../../bots/random.ts';
import { decision, newGame, play } from '../../engine/index.ts';
import { newSave, openData } from '../../records/index.ts';
import '../../titles/index.ts';
import { Match, matchSource } from '../index.ts';
import { makeMove } from '../../../tests/kit/match.ts';

const start = () => newGame({ title: '1830', players: ['Ada', 'Ben', 'Cy'] });
const newMatch = () => new Match(newSave(start().setup));

/** Buys the privates in turn, starts one corporation and buys its shares; otherwise passes. */
function plainMove(game) {
  const { choices, actor, step } = decision(game);
  const find = (type) => choices.find((choice) => choice.type === type && !choice.power);
  const company = step === 'auction' && find('buy-company');
  if (company) return { type: 'buy-company', by: actor, company: company.company, price: company.min };
  if (step === 'par') return { type: 'par', by: actor, corporation: find('par').corporation, price: 67 };
  const share = find('buy-share');
  if (share) return { type: 'buy-share', by: actor, corporation: share.corporation, from: share.from };
  return { type: 'pass', by: actor, step };
}

function playedTo(moves) {
  const match = newMatch();
  while (match.history.length < moves) expect(makeMove(match, plainMove(match.game))).toBeUndefined();
  return match;
}

function playedToAutomatic() {
  const match = newMatch();
  const chance = seededChance(1);
  for (;;) {
    const before = match.game;
    makeMove(match, randomMove(before, decision(before), chance));
    if (match.log.at(-1).automatic) return { match, before };
  }
}

describe('submitting', () => {
  test('a refused move changes nothing', () => {
    const match = newMatch();
    const { game } = match;
    expect(makeMove(match, { type: 'bid', by: 0, company: 'CS', price: 41 })).toHaveProperty('code');
    expect(match.game).toBe(game);
    expect(match.log).toEqual([]);
  });

  test('several moves are made as a whole or not at all', () => {
    const match = newMatch();
    const bid = { type: 'bid', by: 0, company: 'CS', price: 45 };
    expect(makeMove(match, [bid, { ...bid, by: 1 }])).toHaveProperty('code');
    expect(match.log).toEqual([]);
    expect(makeMove(match, [bid, { ...bid, by: 1, price: 50 }])).toBeUndefined();
    expect(match.log.map((entry) => entry.number)).toEqual([1, 2]);
  });

  test('it never rests where there is nothing to decide', () => {
    expect(decision(playedToAutomatic().match.game).automatic).toBeUndefined();
  });

  test('a source tells its listeners of moves, but not of refusals', async () => {
    const source = matchSource(newMatch());
    const heard = [];
    source.snapshot.listen(() => heard.push(source.snapshot.get().entry));
    await source.send({ type: 'move', actions: [{ type: 'pass', by: 2, step: 'auction' }] });
    await source.send({ type: 'move', actions: [{ type: 'pass', by: 0, step: 'auction' }] });
    await source.send({ type: 'undo' });
    await source.send({ type: 'undo' });
    expect(heard).toEqual([1, 2]);
  });
});

describe('undo and redo', () => {
  test('a new game has neither', () => {
    const match = newMatch();
    expect(match.perform({ type: 'undo' })).toEqual({ objection: 'nothing-to-undo' });
    expect(match.perform({ type: 'redo' })).toEqual({ objection: 'nothing-to-redo' });
  });

  test('they are entries of a log that only grows', () => {
    const match = playedTo(2);
    const { game } = match;
    match.perform({ type: 'undo' });
    match.perform({ type: 'undo' });
    expect(match.game).toEqual(start());
    match.perform({ type: 'redo' });
    match.perform({ type: 'redo' });
    expect(match.game).toEqual(game);
    expect(match.canRedoFor([0, 1, 2])).toBe(false);
    expect(match.log.slice(2)).toEqual([
      { number: 3, undoTo: 1, by: 1 },
      { number: 4, undoTo: 0, by: 0 },
      { number: 5, redo: true },
      { number: 6, redo: true },
    ]);
  });

  test('a move puts an end to the redo', () => {
    const match = playedTo(2);
    match.perform({ type: 'undo' });
    makeMove(match, { type: 'pass', by: 1, step: 'auction' });
    expect(match.perform({ type: 'redo' })).toEqual({ objection: 'nothing-to-redo' });
  });

  test('an undo takes back the automatic moves with the one that led to them', () => {
    const { match, before } = playedToAutomatic();
    const after = match.game;
    match.perform({ type: 'undo' });
    expect(match.game).toEqual(before);
    match.perform({ type: 'redo' });
    expect(match.game).toEqual(after);
  });

  test('so it does where the log does not mark them', () => {
    const { match, before } = playedToAutomatic();
    const log = match.log.map(({ number, action }) => ({ number, action }));
    const imported = new Match({ ...match.toSave(), log });
    imported.perform({ type: 'undo' });
    expect(imported.game).toEqual(before);
  });

  test('a saved game opens where it was, and can still redo', () => {
    const match = playedTo(100);
    const { game } = match;
    match.perform({ type: 'undo' });
    const reopened = new Match(openData(JSON.parse(JSON.stringify(match.toSave()))).save);
    expect(reopened.game).toEqual(match.game);
    reopened.perform({ type: 'redo' });
    expect(reopened.game).toEqual(game);
  });
});

describe('history', () => {
  function positionsOf(match) {
    const draft = start();
    const positions = [structuredClone(draft)];
    for (const { action } of match.log) {
      play(draft, action);
      positions.push(structuredClone(draft));
    }
    return positions;
  }

  test('every moment is the position after so many moves', () => {
    const match = playedTo(150);
    positionsOf(match).forEach((position, moment) => expect(match.history.positionAt(moment)).toEqual(position));
    expect(() => match.history.positionAt(match.history.length + 1)).toThrow(RangeError);
  });

  test('the chapters hold every event once, in order', () => {
    const match = playedTo(150);
    const { history } = match;
    const read = history.chapters.flatMap((chapter) => history.read(chapter)).flatMap(({ events }) => events);
    expect(history.chapters.length).toBeGreaterThan(5);
    expect(read).toEqual(positionsOf(match).flatMap(({ events }) => events));
  });

  test('a corporation’s last dividend is the one before the moment', () => {
    const match = playedTo(150);
    let last;
    positionsOf(match).forEach(({ events }, moment) => {
      last = events.find((event) => event.type === 'dividend' && event.corporation === 'B&O') ?? last;
      expect(match.history.lastDividend('B&O', moment)).toEqual(last);
    });
    expect(last).toBeDefined();
  });

  test('what was undone leaves no trace in it', () => {
    const match = playedTo(150);
    while (match.history.length > 3) match.perform({ type: 'undo' });
    makeMove(match, { type: 'bid', by: 0, company: 'BO', price: 225 });
    while (match.history.length < 150) makeMove(match, plainMove(match.game));
    const fresh = new Match(match.toSave()).history;
    expect(match.history.chapters).toEqual(fresh.chapters);
    expect(match.history.positionAt(140)).toEqual(fresh.positionAt(140));
  });
});

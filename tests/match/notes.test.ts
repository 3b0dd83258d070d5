import { expect, test } from 'vitest';
import { branchAt, notedMoves } from '../../src/analysis/index.ts';
import { formatSave, newGame, newSave, openData, openFile } from '../../src/index.ts';
import { Match } from '../../src/play/index.ts';
import { MAX_NOTE_LENGTH, MAX_NOTES, placeNotes, withNote } from '../../src/records/index.ts';

const bid = (by, company, price) => ({ type: 'bid', by, company, price });
const placed = ({ history, state }) =>
  placeNotes(history.lines, state.notes).map(({ text, moment, undone }) => [text, moment, undone]);

function annotated() {
  const match = new Match(newSave(newGame({ title: '1830', players: ['Ann', 'Ben', 'Cy'] }).setup));
  for (const action of [bid(0, 'CA', 165), bid(1, 'MH', 115), bid(2, 'DH', 75)]) {
    expect(match.perform({ type: 'move', actions: [action] })).toBeUndefined();
  }
  match.annotate({ move: 3, text: ' <b>cheap</b>\n"so" ' });
  match.annotate({ move: 1, text: 'first' });
  return match;
}

const BOTH = [
  ['first', 1, false],
  ['<b>cheap</b>\n"so"', 3, false],
];

test('notes travel in a save of version 1, and an empty text removes one', () => {
  const match = annotated();
  const { save } = openFile(formatSave(match.toSave()));
  expect([save.version, placed(new Match(save))]).toEqual([1, BOTH]);
  for (const move of [1, 3]) match.annotate({ move, text: ' ' });
  expect(match.toSave()).not.toHaveProperty('notes');
  expect(() => match.annotate({ move: 4, text: 'early' })).toThrow('no move 4');
});

test('a note on an undone move stays where its line parts, and never passes to another move', () => {
  const match = annotated();
  match.perform({ type: 'undo', to: 1 });
  expect(placed(match)[1].slice(1)).toEqual([1, true]);
  match.perform({ type: 'redo' });
  expect(placed(match)).toEqual(BOTH);
  match.perform({ type: 'undo', to: 2 });
  match.perform({ type: 'move', actions: [bid(2, 'DH', 80)] });
  expect(placed(match)[1].slice(1)).toEqual([2, true]);
  expect(openData(annotated().toSave(), { to: 2 }).save.notes).toEqual([{ move: 1, text: 'first' }]);
});

test('a note follows its move through amendments', () => {
  const match = annotated();
  for (const price of [120, 125]) match.perform({ type: 'amend', moment: 1, actions: [bid(1, 'MH', price)] });
  expect(match.history.numberAt(3)).toBeGreaterThan(3);
  expect(placed(match)).toEqual(BOTH);
  const inBranch = (moment) => notedMoves(branchAt(match.toSave(), moment)).map(({ actions }) => actions[0].company);
  expect([inBranch(2), inBranch(3)]).toEqual([['CA'], ['CA', 'DH']]);
});

test('the limits hold for what is written and for what is opened', () => {
  const long = { move: 1, text: 'x'.repeat(MAX_NOTE_LENGTH + 1) };
  const full = Array.from({ length: MAX_NOTES }, (_, index) => ({ move: index + 2, text: 'x' }));
  expect(withNote([], long)[0].text).toHaveLength(MAX_NOTE_LENGTH);
  expect(withNote(full, long)).toEqual(full);
  for (const notes of [[long], [...full, full[0]], [{ move: 1, text: 7 }]]) {
    expect(JSON.stringify(openData({ ...annotated().toSave(), notes }).problem)).toContain('notes');
  }
});

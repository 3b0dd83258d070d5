import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeNotes } from '../../src/web/online/talk/merge-notes.ts';

test.each([
  ['both begin from nothing', '', 'mine', 'theirs', 'theirs\nmine'],
  ['different lines are changed', 'a\nb\nc', 'A\nb\nc', 'a\nb\nC', 'A\nb\nC'],
  ['one line is changed twice', 'sell NYC', 'sell NYC now', 'sell 2 NYC', 'sell 2 NYC\nsell NYC now'],
  ['a line is removed on one device', 'a\nb\nc', 'b\nc', 'a\nb\nc\nd', 'b\nc\nd'],
  ['what is removed here is changed there', 'a', '', 'a!', 'a!'],
  ['mine has arrived already, though no reply did', 'a', 'a\nb', 'a\nb\nc', 'a\nb\nc'],
])('%s', (_, base, mine, theirs, merged) => {
  expect(mergeNotes(base, mine, theirs)).toBe(merged);
});

test('no line that either device has written is lost', () => {
  const text = fc.array(fc.constantFrom(...'abcdefg', '__proto__', 'constructor'), { maxLength: 6 });
  const keepsAll = (base, mine, theirs) => {
    const merged = mergeNotes(...[base, mine, theirs].map((lines) => lines.join('\n'))).split('\n');
    expect(merged).toEqual(expect.arrayContaining([...mine, ...theirs].filter((line) => !base.includes(line))));
  };
  fc.assert(fc.property(text, text, text, keepsAll), { seed: 1, numRuns: 2000 });
});

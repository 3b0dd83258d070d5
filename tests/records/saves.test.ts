import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatSave, liveMoves, openData, openFile } from '../../src/index.ts';
import { Lines } from '../../src/records/index.ts';
import { factsOf, messageOf, pathOf, walkthrough } from './samples.ts';

// These files are never regenerated: each must open in every later release, with the facts recorded beside it.
describe('saves of every released format', () => {
  const names = readdirSync(pathOf('saves')).filter((name) => !name.endsWith('.facts.json'));

  test.each(names)('%s', (name) => {
    const facts = JSON.parse(readFileSync(pathOf(`saves/${name.replace('.json', '.facts.json')}`), 'utf8'));
    expect(openFile(readFileSync(pathOf(`saves/${name}`))).facts()).toEqual(facts);
  });
});

describe('the log', () => {
  const { save, game } = openData(walkthrough('1830'));
  const withEntries = (...entries) => ({ ...save, log: [...save.log, ...entries] });

  test('a save goes through a file unchanged', () => {
    const undone = withEntries({ number: 71, undoTo: 60 }, { number: 72, redo: true });
    expect(openFile(Buffer.from(formatSave(undone)))).toMatchObject({ ok: true, save: undone, game });
  });

  test('undone moves are not played', () => {
    expect(factsOf(withEntries({ number: 71, undoTo: 6 }))).toEqual(factsOf(save, { to: 6 }));
  });

  test.each([
    [{ number: 71, action: { type: 'bid', by: 3, company: 'SV', price: 25 } }, 'action 71. That cannot be done now'],
    [{ number: 71, action: { type: 'bid', by: 3 } }, 'action 71. Its “action.company” is missing'],
    [{ number: 71, redo: true }, 'action 71. It is a redo, and nothing has been undone.'],
    [{ number: 70, undoTo: 1 }, 'action 70. Its number does not follow the one before.'],
  ])('a bad entry costs only what follows: %j', (entry, cause) => {
    const opened = openData(withEntries(entry));
    expect(messageOf(opened)).toContain(cause);
    expect(opened.save).toEqual(save);
  });

  test('an undone move that a redo would bring back is checked too', () => {
    const illegal = { number: 71, action: { type: 'bid', by: 3, company: 'SV', price: 25 } };
    const opened = openData(withEntries(illegal, { number: 72, undoTo: 60 }));
    expect(opened).toMatchObject({ problem: { at: 71 }, save, game });
  });

  test('what is kept of a broken save leaves nothing unchecked to redo', () => {
    const action = { type: 'bid', by: 3, company: 'SV', price: 25 };
    const opened = openData(withEntries({ number: 71, action }, { number: 72, undoTo: 70 }, { number: 73, action }));
    expect([opened.problem.at, opened.save]).toEqual([73, save]);
  });

  test('a game of a later revision of the rules is not guessed at', () => {
    expect(messageOf(openData({ ...save, setup: { ...save.setup, revision: 9 } }))).toContain('needs a newer Binario');
  });

  test('the live moves are those that a plain stack of undone groups leaves', () => {
    const steps = fc.array(fc.oneof(fc.constantFrom('move', 'move', 'redo'), fc.nat(20)), { maxLength: 40 });
    const property = fc.property(steps, (kinds) => {
      let [log, live, groups] = [[], [], []];
      for (const kind of kinds) {
        const number = log.length + 1;
        if (kind === 'move') {
          log = [...log, { number, action: {} }];
          [live, groups] = [[...live, number], []];
        } else if (kind !== 'redo') {
          log = [...log, { number, undoTo: kind }];
          groups.push(live.filter((move) => move > kind));
          live = live.filter((move) => move <= kind);
        } else if (groups.length > 0) {
          log = [...log, { number, redo: true }];
          live = [...live, ...groups.pop()];
        }
      }
      expect(liveMoves(log).map(({ number }) => number)).toEqual(live);
      expect(new Lines(log).latestUndo !== undefined).toBe(groups.length > 0);
    });
    fc.assert(property, { seed: 1830, numRuns: 300 });
  });
});

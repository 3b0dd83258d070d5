import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { openData } from '../../src/records/index.ts';
import { pathOf, walkthrough } from '../records/samples.ts';

const cwd = mkdtempSync(join(tmpdir(), 'binario-play-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const binario = (...args) =>
  spawnSync(process.execPath, [pathOf('../../dist/cli/binario.js'), ...args], { cwd, encoding: 'utf8' });
const contents = (name) => readFileSync(join(cwd, name), 'utf8');

test('a program lists the moves of a save and makes one, and a bad move changes nothing', () => {
  writeFileSync(join(cwd, 'game.json'), binario('new', 'Ada', 'Ben').stdout);
  const play = (...args) => JSON.parse(binario('play', 'game.json', '--json', ...args).stdout);
  const bid = play().moves.find(({ action }) => action.company === 'CA');
  expect(bid).toMatchObject({ action: { type: 'bid', by: 0, price: 165 }, max: 1200, multiple: 1 });
  expect(play('--move', String(bid.number))).toMatchObject({ awaited: 1, facts: { 'bid.CA.0': 165 } });

  const before = contents('game.json');
  expect(play('--move', JSON.stringify(bid.action)).error.code).toBe('not-your-turn');
  expect(play('--move', '{"type":"bid","by":1}').error.message).toContain('“company”');
  expect(play('--move', '1', '--out', 'no/such/folder.json').error.code).toBe('unwritable');
  expect(binario('play', 'game.json', '--move', '99')).toMatchObject({
    status: 1,
    stderr: 'game.json: There is no move 99 in the list.\n',
  });
  expect(contents('game.json')).toBe(before);
});

test('a record of 18xx.games is exported again, and never overwritten by a move', () => {
  copyFileSync(pathOf('walkthroughs/1830.json'), join(cwd, 'record.json'));
  const exported = JSON.parse(binario('export', 'record.json', '--format', '18xx.games').stdout);
  expect(openData(exported).facts()).toEqual(openData(walkthrough('1830')).facts());
  expect(binario('export', 'record.json', '--format', 'log', '--language', 'it').stdout).toContain(
    '== Round azionario 1 ==',
  );
  expect(binario('play', 'record.json', '--move', '1').status).toBe(2);
  expect(binario('play', 'record.json', '--move', '1', '--out', './record.json').status).toBe(2);
  expect(JSON.parse(contents('record.json'))).toEqual(walkthrough('1830'));
});

test('a new game takes the title’s options, and refuses one that it lacks', () => {
  const { stdout } = binario(
    'new',
    'Ada',
    'Ben',
    '--option',
    'must_run_best_routes=off',
    '--option',
    'optional_6_train',
    '--follow-site',
  );
  expect(JSON.parse(stdout).setup).toMatchObject({
    followSite: true,
    options: { must_run_best_routes: false, optional_6_train: true },
  });
  expect(binario('new', 'Ada', 'Ben', '--option', 'teleport')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining('teleport'),
  });
});

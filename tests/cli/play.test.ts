import { execFile, spawnSync } from 'node:child_process';
import {
  chmodSync,
  copyFileSync,
  lstatSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/build.js';
import { openData } from '../../src/records/index.ts';
import { pathOf, walkthrough } from '../records/samples.ts';

const cwd = mkdtempSync(join(tmpdir(), 'binario-play-'));
afterAll(() => rmSync(cwd, { recursive: true }));

const binario = (...args) => spawnSync(process.execPath, [COMMAND, ...args], { cwd, encoding: 'utf8' });
const contents = (name) => readFileSync(join(cwd, name), 'utf8');
const write = (name, text) => writeFileSync(join(cwd, name), text);
const NEW = binario('new', 'Ada', 'Ben', 'Cy').stdout;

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
  symlinkSync(cwd, join(cwd, 'linked'), 'junction');
  expect(binario('play', 'record.json', '--move', '1', '--out', 'linked/record.json').status).toBe(2);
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

test('--out replaces an earlier state of the same game, and nothing else', () => {
  write('start.json', NEW);
  const move = (from, number, to) => JSON.parse(binario('play', from, '--move', number, '--out', to, '--json').stdout);
  expect([1, 2].map(() => move('start.json', '1', 'one.json').ok)).toEqual([true, true]);
  write('two.json', NEW);
  expect(move('one.json', '1', 'two.json').ok).toBe(true);

  write('diary.txt', 'Dear diary');
  write('others.json', NEW.replace('Ada', 'Eve'));
  write('site.json', JSON.stringify(walkthrough('1830')));
  for (const name of ['diary.txt', 'others.json', 'site.json', 'one.json', 'two.json']) {
    const before = contents(name);
    expect(move('start.json', '2', name).error).toMatchObject({
      code: 'exists',
      message: expect.stringContaining(name),
    });
    expect(contents(name)).toBe(before);
  }
});

test.skipIf(process.platform === 'win32')('a save keeps its mode, and a link to it stays a link', () => {
  write('private.json', NEW);
  chmodSync(join(cwd, 'private.json'), 0o660);
  symlinkSync('private.json', join(cwd, 'current.json'));
  expect(binario('play', 'current.json', '--move', '1').status).toBe(0);
  expect(lstatSync(join(cwd, 'current.json')).isSymbolicLink()).toBe(true);
  expect(statSync(join(cwd, 'private.json')).mode & 0o777).toBe(0o660);
  expect(JSON.parse(contents('private.json')).log).toHaveLength(1);
});

test('of several moves at once, each is in the save or is refused', async () => {
  write('race.json', NEW);
  const move = () =>
    new Promise<string>((resolve) =>
      execFile(process.execPath, [COMMAND, 'play', 'race.json', '--move', '1', '--json'], { cwd }, (_, said) =>
        resolve(said),
      ),
    );
  const answers = (await Promise.all([move(), move(), move(), move()])).map((text) => JSON.parse(text));
  const refusals = answers.flatMap(({ error }) => error?.code ?? []);
  expect(refusals).toEqual(refusals.map(() => 'changed'));
  expect(JSON.parse(contents('race.json')).log).toHaveLength(answers.length - refusals.length);
  expect(refusals.length).toBeLessThan(answers.length);
});

// A limit on the size of files cuts a write short as a full disk does, and needs no privilege.
test.skipIf(process.platform === 'win32')('a write that is cut short fails in a sentence, and spoils no save', () => {
  const cramped = (line) =>
    spawnSync('bash', ['-c', `ulimit -f 1; exec "$@" ${line}`, '-', process.execPath, COMMAND], {
      cwd,
      encoding: 'utf8',
    });
  const save = binario('export', pathOf('walkthroughs/1830.json'), '--format', 'binario').stdout;
  write('long.json', save);
  for (const line of ['export long.json', 'replay long.json --trace', 'analyze long.json --no-review --html', '--help'])
    expect(cramped(`${line} >cut`)).toMatchObject({
      status: 1,
      stderr: 'The output could not be written (file too large), and is not whole.\n',
    });
  expect(cramped('play long.json --move 1').stderr).toContain(
    'could not be written (file too large). The move was not',
  );
  expect(contents('long.json')).toBe(save);
  expect(readdirSync(cwd).filter((name) => name.startsWith('long'))).toEqual(['long.json']);
});

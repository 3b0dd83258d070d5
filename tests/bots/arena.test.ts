import { spawnSync } from 'node:child_process';
import {
  appendFileSync,
  cpSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/build.js';
import { ROOT } from '../../scripts/lib/run.js';
import { fixtureOf, interval, standingsOf } from '../../src/bots/arena.ts';

const folder = mkdtempSync(join(tmpdir(), 'binario-'));
afterAll(() => rmSync(folder, { recursive: true }));

function arena(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, 'arena', ...args], {
    encoding: 'utf8',
    cwd: folder,
  });
  const lines = stdout.split('\n').filter((line) => line.startsWith('{'));
  return { status, stdout, stderr, lines: lines.map((line) => JSON.parse(line)) };
}

test('each seed is played in every rotation that differs', () => {
  const fixtures = (lineup) =>
    [0, 1, 2, 3].map((index) => fixtureOf([...lineup], 7, index)).map(({ seed, seats }) => seed + seats.join(''));
  expect(fixtures('abb')).toEqual(['7abb', '7bab', '7bba', '8abb']);
  expect(fixtures('abab')).toEqual(['7abab', '7baba', '8abab', '8baba']);
  expect(fixtures('aa')).toEqual(['7aa', '8aa', '9aa', '10aa']);
});

test('intervals are Wilson’s, and a tie is shared', () => {
  expect(interval(45, 100).map((end) => end.toFixed(3))).toEqual(['0.356', '0.548']);
  expect(interval(0, 10).map((end) => end.toFixed(3))).toEqual(['0.000', '0.278']);
  const results = [
    { seats: ['a', 'b', 'b'], scores: [9, 9, 1] },
    { seats: ['b', 'a', 'b'], scores: [5, 1, 1] },
  ];
  expect(standingsOf(['a', 'b', 'b'], results)).toMatchObject([
    { bot: 'a', wins: 0.5, meanWorth: 5 },
    { bot: 'b', wins: 1.5, meanWorth: 4 },
  ]);
});

test('a bot plays from its file, and a run resumes from its folder', () => {
  writeFileSync(join(folder, 'my-bot.mjs'), 'export default { move: () => undefined };');
  const match = [
    '--title',
    '1830',
    '--bots',
    './my-bot.mjs,random',
    '--seed',
    '3',
    '--out',
    'games',
    '--jobs',
    '1',
    '--option',
    'optional_6_train',
  ];
  const first = arena(...match, '--games', '1', '--json');
  expect(Object.keys(first.lines[0])).toEqual(['seed', 'seats', 'scores', 'ending', 'actions', 'ms']);

  const second = arena(...match, '--games', '2', '--json');
  expect(second.lines).toMatchObject([
    { ...first.lines[0], ms: 0 },
    { seed: 3, seats: ['random', './my-bot.mjs'] },
  ]);
  const saves = readdirSync(join(folder, 'games')).map((name) =>
    JSON.parse(readFileSync(join(folder, 'games', name), 'utf8')),
  );
  expect(saves.map(({ setup }) => setup.options.optional_6_train)).toEqual([true, true]);
  expect(arena(...match, '--games', '2').stdout).toMatch(/^random +1 +[\d.]+% +[\d.]+% to [\d.]+% +50\.0%/m);
});

test('a game is played anew once Binario has changed, or anything that its bot imports or reads', () => {
  const write = (name, text) => writeFileSync(join(folder, name), text);
  write('deep.mjs', "import './plan.mjs'; export default { move: () => undefined };");
  write('plan.mjs', "import { readFileSync } from 'node:fs'; readFileSync(new URL('./weights.txt', import.meta.url));");
  write('weights.txt', '1');
  cpSync(dirname(COMMAND), join(folder, 'binario'), { recursive: true });
  write('binario/package.json', '{ "type": "module" }');
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const match = ['--title', '1830', '--bots', 'deep.mjs,random', '--games', '1', '--out', 'deep', '--json'];
  const isPlayed = () =>
    JSON.parse(spawnSync(process.execPath, ['binario/binario.js', 'arena', ...match], { cwd: folder }).stdout).ms > 0;
  expect([isPlayed(), isPlayed()]).toEqual([true, false]);
  for (const name of ['plan.mjs', 'weights.txt', 'binario/arena.thread.js']) {
    appendFileSync(join(folder, name), '\n');
    expect(isPlayed(), name).toBe(true);
  }
});

test('a file that is no bot is refused', () => {
  writeFileSync(join(folder, 'empty.mjs'), 'export default 1;');
  const { status, stderr } = arena('--title', '1830', '--bots', 'empty.mjs,random', '--games', '1');
  expect([status, stderr]).toEqual([1, expect.stringContaining('must be an object with a move function')]);
});

test.each([
  [['--title', '1831', '--bots', 'club,club'], '1831'],
  [['--title', '1830', '--bots', 'club'], '2 to 6'],
  [['--title', '1830', '--bots', 'club,wizard'], 'There is no bot or file "wizard"'],
  [['--title', '1830', '--bots', 'club,club', '--effort', '0'], 'above 0'],
])('%j is wrong usage', (args, cause) => {
  const { status, stderr } = arena(...args);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test('a folder that cannot be written is named before any game is played', () => {
  writeFileSync(join(folder, 'a-file'), '');
  for (const out of ['a-file', 'a-file/games']) {
    const { status, stderr } = arena('--title', '1830', '--bots', 'club,club', '--out', out);
    expect([status, stderr]).toEqual([2, expect.stringContaining(`The folder ${out} cannot be written`)]);
  }
});

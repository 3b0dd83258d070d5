import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/build.js';
import { SHARED } from '../kit/shared.ts';
import { pathOf, walkthrough } from '../records/samples.ts';

const folder = mkdtempSync(join(tmpdir(), 'binario-'));
afterAll(() => rmSync(folder, { recursive: true }));

const NAMES = ['__proto__', '<script>x</script>', 'Cy', 'Di'];
const GAME = join(folder, 'game.json');
const record = walkthrough('1830');
writeFileSync(GAME, JSON.stringify({ ...record, players: NAMES.map((name, seat) => ({ id: seat + 1, name })) }));

/** Only a guard: a command that never exits would block the test's own timer. */
const HANG = 240_000;
const analyze = (...args) =>
  spawnSync(process.execPath, [COMMAND, 'analyze', ...args], { encoding: 'utf8', timeout: HANG });
const objectsOf = ({ stdout }) => stdout.trimEnd().split('\n').map(JSON.parse);

test('the summary names the leader, the sources, the trains, the runs and the turning points', () => {
  const { status, stdout } = analyze(GAME);
  expect(status).toBe(0);
  for (const text of ['leads by $', '__proto__', 'Price gains', '2 ×6', 'All 3 runs', 'Turning points · Estimate']) {
    expect(stdout).toContain(text);
  }
});

test('--json answers for each file in order, and the status says that one was refused', () => {
  const result = analyze(join(folder, 'missing'), GAME, '--json', '--no-review');
  const [refused, game] = objectsOf(result);
  expect(result.status).toBe(1);
  expect(refused).toMatchObject({ ok: false, error: { code: 'unreadable' } });
  expect(game).toMatchObject({ file: GAME, ok: true, title: '1830', ending: null });
  expect(game.review).toBeUndefined();
  expect(game.players.map(({ name }) => name)).toEqual(NAMES);
  expect(game.runs.map(({ at }) => at)).toEqual([54, 60, 66]);
  for (const { worth, sources } of game.players) expect(Object.values(sources).reduce((a, b) => a + b)).toBe(worth);
});

test('--html is one page for all the games, which runs and loads nothing', () => {
  const { status, stdout } = analyze(
    GAME,
    pathOf('walkthroughs/1822CA.json'),
    '--html',
    '--language',
    'it',
    '--no-review',
  );
  expect(status).toBe(0);
  expect(stdout).toMatch(/^<!doctype html>\n<html lang="it">/);
  expect(stdout.match(/<h1/g)).toHaveLength(2);
  expect(stdout).toContain('&lt;script&gt;x');
  expect(stdout).not.toMatch(/<script|<link|url\(|@import|src=|href=|NaN|undefined/);
  const classes = [...stdout.matchAll(/class="([^"]+)"/g)].flatMap(([, names]) => names.split(' '));
  expect([...new Set(classes)].filter((name) => !stdout.includes(`.${name}`))).toEqual([]);
});

test('wrong usage has status 2', () => {
  expect([analyze().status, analyze(GAME, '--json', '--html').status]).toEqual([2, 2]);
});

const IRREGULAR = join(SHARED, 'records/irregular/impossible-route.json');

test.skipIf(!existsSync(IRREGULAR))('--lenient goes on past an impossible route', () => {
  expect([analyze(IRREGULAR).status, analyze(IRREGULAR, '--lenient', '--no-review').status]).toEqual([1, 0]);
});

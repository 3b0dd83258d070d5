import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/build.js';
import { newGame } from '../../src/engine/index.ts';
import { newSave } from '../../src/records/save.ts';
import '../../src/titles/index.ts';
import { cut, factsOf, pathOf, player, walkthrough } from '../records/samples.ts';

const folder = mkdtempSync(join(tmpdir(), 'binario-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(name, data) {
  writeFileSync(join(folder, name), JSON.stringify(data));
  return join(folder, name);
}

function binario(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8' });
  const lines = stdout.split('\n').filter((line) => line.startsWith('{'));
  return { status, stdout, stderr, lines: lines.map((line) => JSON.parse(line)) };
}

const GAME = pathOf('walkthroughs/1830.json');
const BROKEN = write('broken.json', cut('1830', 2, player(3, 'bid', { company: 'CA', price: 166 })));

describe('replay', () => {
  test('a record that says it is finished before its moves are gets a warning, and the status stays 0', () => {
    const early = write('early.json', { ...walkthrough('1830'), status: 'finished' });
    const { status, stderr, lines } = binario('replay', early, '--json');
    expect([status, lines[0].ok, lines[0].warning.code]).toEqual([0, true, 'stops-early']);
    expect(stderr).toContain('early.json: warning: The record says that the game is finished');
  });

  test('--json answers for each file in order, and the status says that one was refused', () => {
    const { status, lines } = binario('replay', BROKEN, join(folder, 'missing'), folder, GAME, '--json');
    expect(lines).toEqual([
      {
        file: BROKEN,
        ok: false,
        at: 3,
        error: { code: 'too-little', message: 'The game stops at action 3. The least allowed is $170.' },
      },
      {
        file: join(folder, 'missing'),
        ok: false,
        at: 0,
        error: { code: 'unreadable', message: 'There is no such file.' },
      },
      { file: folder, ok: false, at: 0, error: { code: 'unreadable', message: 'This is a folder, not a file.' } },
      { file: GAME, ok: true, ms: expect.any(Number), facts: factsOf(walkthrough('1830')) },
    ]);
    expect(status).toBe(1);
  });

  test('--to stops after an action', () => {
    const { status, lines } = binario('replay', GAME, '--json', '--to', '10');
    expect([status, lines[0].facts['player.2.cash']]).toEqual([0, 355]);
  });

  test('--trace prints what changed, up to a refusal', () => {
    const { status, lines, stderr } = binario('replay', BROKEN, '--trace');
    expect(lines.slice(1)).toEqual([
      { at: 1, set: { actor: 'player:2', 'bid.CA.1': 165 } },
      { at: 2, set: { actor: 'player:3', 'bid.BO.2': 225 } },
    ]);
    expect([status, stderr]).toEqual([1, `${BROKEN}: The game stops at action 3. The least allowed is $170.\n`]);
  });

  test('for people, amounts are in the title’s currency', () => {
    const { setup } = newGame({ title: '1822', players: ['Ann', 'Ben', 'Cy'] });
    expect(binario('replay', write('pounds.json', newSave(setup))).stdout).toMatch(/£\d+ {2}Ann/);
  });

  test('for people, a name cannot steer the terminal', () => {
    const file = write('names.json', {
      title: '1830',
      players: [{ name: 'Ann\u001b[2J' }, { name: 'Ben' }],
      actions: [],
    });
    expect(binario('replay', file).stdout).toBe(
      `${file}: 1830, auction, phase 2\n    $1200  Ann\ufffd[2J\n    $1200  Ben\n`,
    );
  });
});

describe('routes', () => {
  test('each run is set beside the best', () => {
    const { lines } = binario('routes', pathOf('walkthroughs/1822CA.json'), '--json');
    expect(lines[0].routes).toEqual([
      { train: 'L-2', connections: [['local', 'AA25']], nodes: ['AA25-0'], hexes: ['AA25'], revenue: 30 },
    ]);
    expect(lines[1].routes[0].connections).toEqual([['AG13']]);
    expect(lines.find(({ at }) => at === 67)).toMatchObject({ entity: '14', played: 40, best: 50, proved: true });
  });

  test('a game that stops just before a run gets its answer', () => {
    const { lines } = binario('routes', write('waiting.json', cut('1830', 54)), '--json', '--at', '54');
    expect(lines).toEqual([
      { at: 54, entity: 'B&O', best: 90, proved: true, ms: expect.any(Number), routes: expect.any(Array) },
    ]);
  });

  test('--at says so where nobody runs', () => {
    expect(binario('routes', GAME, '--at', '3')).toMatchObject({
      status: 1,
      stderr: expect.stringContaining('No corporation is about to run'),
    });
  });
});

test.each(
  [
    ['fly'],
    ['replay'],
    ['replay', GAME, '--to', 'ten'],
    ['replay', GAME, GAME, '--trace'],
    ['serve', '--port', '70000'],
  ].map((args) => [args]),
)('wrong usage exits with 2: %j', (args) => {
  expect(binario(...args)).toMatchObject({ status: 2, stdout: '', stderr: expect.stringMatching(/error|Usage/) });
});

import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/build.js';
import { moveData } from '../../src/server/storage/move-data.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { readJson } from '../kit/shared.ts';
import { usePlaces } from './kit/places.ts';
import { serve } from './kit/process.ts';

const places = usePlaces();
const FORMAT_1 = new URL('stored/format-1/', import.meta.url);
const GAMES = readJson(new URL('facts.json', FORMAT_1)).games.length;

function released(folder) {
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(join(folder, 'binario.db'), gunzipSync(fs.readFileSync(new URL('binario.db.gz', FORMAT_1))));
  fs.writeFileSync(join(folder, 'monday.gz'), 'a backup');
  return folder;
}

/** A user with an empty home, in an empty working folder. */
function user() {
  const [home, cwd] = [places.path('home'), places.path('work')];
  for (const folder of [home, cwd]) fs.mkdirSync(folder);
  const env = { ...process.env, BINARIO_DATA: undefined, HOME: home, XDG_DATA_HOME: undefined, LOCALAPPDATA: home };
  const usual = { darwin: 'Library/Application Support/binario', win32: 'binario/Data' }[process.platform];
  return {
    old: join(fs.realpathSync(cwd), 'binario-data'),
    folder: join(home, usual ?? '.local/share/binario'),
    run: (...args) => spawnSync(process.execPath, [COMMAND, ...args], { cwd, env, encoding: 'utf8' }),
    /** Starts and stops a server, and gives what it said after its address. */
    async start(from = cwd, options = {}) {
      const server = await serve(options, { cwd: from, env });
      await server.stop();
      return server.said.stdout.split('\n')[1];
    },
  };
}

test('the data of the working folder moves whole to the user’s, where a start from anywhere finds it', async () => {
  const { old, folder, run, start } = user();
  released(old);
  expect(run('backup', 'before.gz').stdout).toContain(`games: ${GAMES},`);
  expect(fs.existsSync(folder)).toBe(false);

  expect(await start()).toBe(`${GAMES} online games in ${folder}, moved there from ${old}`);
  expect(fs.existsSync(old)).toBe(false);
  expect(fs.readFileSync(join(folder, 'monday.gz'), 'utf8')).toBe('a backup');
  expect(await start(user().old.replace('binario-data', ''))).toBe(`${GAMES} online games in ${folder}`);
});

test('with data in both places it stops and names them, unless one is chosen', async () => {
  const { old, folder, run, start } = user();
  expect(await start()).toBe(`0 online games in ${folder}`);
  expect(fs.existsSync(old)).toBe(false);
  released(old);
  const why = expect.stringContaining(`\n  ${old}\n  ${folder}\nName the one to use with --data`);
  for (const args of [
    ['--port', '0'],
    ['backup', 'b.gz'],
    ['restore', 'b.gz'],
  ])
    expect(run(...args)).toMatchObject({ status: 1, stdout: '', stderr: why });
  expect(await start(undefined, { data: 'binario-data' })).toBe(`${GAMES} online games in ${old}`);
});

test('a folder is not moved from under a running server', async () => {
  const { old, folder, run } = user();
  const database = await openDatabase({ data: released(old) });
  onTestFinished(() => database.close());
  expect(run('--port', '0').stderr).toContain(`Another Binario is using the data folder ${old}`);
  expect(fs.existsSync(folder)).toBe(false);
});

test('data that was linked to another place stays there', () => {
  const { old, folder } = user();
  const real = released(join(dirname(old), 'big-disk'));
  fs.symlinkSync('big-disk', old);
  moveData(old, folder);
  expect([fs.existsSync(old), fs.realpathSync(folder)]).toEqual([false, real]);
});

const hasOtherDisk = fs.existsSync('/dev/shm') && fs.statSync('/dev/shm').dev !== fs.statSync(tmpdir()).dev;

test.runIf(hasOtherDisk)('it moves to another disk too', () => {
  const other = fs.mkdtempSync('/dev/shm/binario-');
  onTestFinished(() => fs.rmSync(other, { recursive: true }));
  const old = released(user().old);
  const bytes = fs.readFileSync(join(old, 'binario.db'));
  moveData(old, join(other, 'binario'));
  expect(fs.readFileSync(join(other, 'binario', 'binario.db')).equals(bytes)).toBe(true);
  expect([fs.readdirSync(dirname(old)), fs.readdirSync(other)]).toEqual([[], ['binario']]);
});

// A limit on the size of files fails a write as a full disk does, and needs no privilege.
describe.skipIf(process.platform === 'win32')('with no room for the files beside the database', () => {
  const cramped = (...args) =>
    spawnSync('bash', ['-c', 'ulimit -f 24; exec "$@"', '-', process.execPath, COMMAND, ...args], { encoding: 'utf8' });

  test('the start says that the disk is full, and a backup is still made', () => {
    const data = released(places.path());
    expect(cramped('--port', '0', '--data', data)).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^The database .* its disk is full\. Nothing is lost.*\n$/),
    });
    expect(cramped('backup', places.path('backup.gz'), '--data', data).stdout).toContain(`games: ${GAMES},`);
  });
});

import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { pathOf } from '../records/samples.ts';
import { ROOT, runModule } from './installed.ts';

const npm = (args, cwd) =>
  execFileSync('npm', [...args, '--silent'], { cwd, encoding: 'utf8', shell: process.platform === 'win32' });

async function expectWorking(folder) {
  const command = join(folder, 'node_modules/binario/dist/cli/binario.js');
  const run = (...args) => execFileSync(process.execPath, [command, ...args], { cwd: folder, encoding: 'utf8' });
  expect(JSON.parse(run('replay', pathOf('walkthroughs/1830.json'), '--json'))).toMatchObject({ ok: true });
  expect(npm(['exec', '--no', '--', 'binario', '--help'], folder)).toContain('Examples');
  expect(
    runModule("import { listTitles } from 'binario'; console.log(listTitles().map(({ id }) => id));", folder),
  ).toMatch(/'1830'.*'1822CA-WRS'/s);
  const arena = run(
    'arena',
    '--title',
    '1830',
    '--bots',
    'node_modules/binario/examples/thrifty-bot.js,novice,novice',
    '--games',
    '1',
    '--seed',
    '1',
    '--json',
  );
  expect(JSON.parse(arena).scores).toHaveLength(3);

  // With no command, it serves the app.
  const server = spawn(process.execPath, [command, '--port', '0', '--data', 'data'], {
    cwd: folder,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(server, 'exit');
  try {
    const [address] = /http:\S+/.exec(String((await Promise.race([once(server.stdout, 'data'), ended]))[0]));
    const get = (path) => fetch(new URL(path, address));
    const [, script] = /src="(.+?\.js)"/.exec(await (await get('/learn')).text());
    for (const path of [script, '/service-worker.js', '/api/health', '/api/openapi.json'])
      expect((await get(path)).status).toBe(200);
  } finally {
    server.kill();
    await ended;
  }
}

function project() {
  const folder = mkdtempSync(join(tmpdir(), 'binario-user-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  return folder;
}

const QUICKLY = ['--prefer-offline', '--no-audit', '--no-fund'];

test('installed from its tarball, the package replays a record, seats a bot and serves the app', async () => {
  const folder = project();
  const tarball = npm(['pack', '--ignore-scripts', '--pack-destination', folder], ROOT).trim().split('\n').at(-1);
  npm(['install', `./${tarball}`, ...QUICKLY], folder);
  await expectWorking(folder);
});

test.runIf(process.env.BINARIO_LONG)('so it does from a git URL, which builds the latest commit', async () => {
  const folder = project();
  npm(['install', `git+file://${ROOT}`, ...QUICKLY], folder);
  await expectWorking(folder);
});

import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { COMMAND } from '../../scripts/lib/build.js';
import { links } from '../../src/protocol/index.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { ROOT } from '../library/installed.ts';
import { guest, MINE, OPEN, pass, until } from './kit/people.ts';
import { usePlaces } from './kit/places.ts';
import { serve } from './kit/process.ts';

const places = usePlaces();

const binario = (args, options = {}) =>
  spawnSync(process.execPath, [COMMAND, ...args], { encoding: 'utf8', ...options });

test('with no command it starts the app, and a taken port is named', async () => {
  const args = [COMMAND, '--port', '0', '--data', places.path()];
  const child = spawn(process.execPath, args, { stdio: ['ignore', 'pipe', 'ignore'] });
  const exited = once(child, 'exit');
  onTestFinished(async () => void (await (child.kill(), exited)));
  const [address] = String(await once(child.stdout, 'data')).split('\n');
  expect(await (await fetch(address)).text()).toContain('<title>Binario</title>');

  const { port } = new URL(address);
  expect(binario(['--port', port, '--data', places.path()])).toMatchObject({
    status: 1,
    stderr: `Port ${port} is already in use on 127.0.0.1. Stop the program that has it, or choose another with --port.\n`,
  });
});

test.each([
  [['--trust-proxy', 'nginx'], 'must be IP addresses or ranges'],
  [['--trust-proxy', 'loopback,10.0.0.0/33'], 'must be IP addresses or ranges'],
  [['--data', 'here', '--database', 'there'], 'not both'],
])('%j is wrong usage', (flags, why) => {
  expect(binario(['serve', ...flags])).toMatchObject({ status: 2, stderr: expect.stringContaining(why) });
});

test('--data outranks a database in the environment', async () => {
  const data = places.path();
  await (await openDatabase({ data })).close();
  const env = { ...process.env, BINARIO_DATABASE: 'not an address' };
  expect(binario(['backup', places.path('backup.gz'), '--data', data], { env }).stdout).toContain('games: 0');
});

test('the script in the manual takes a seat, moves, answers and stops; with a wrong link it says why', async () => {
  const [, source] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/manual/http-api.md'), 'utf8'));
  const script = places.path('seat.mjs');
  writeFileSync(script, source.replace("'binario'", JSON.stringify(new URL('../../dist/index.js', import.meta.url))));
  const site = await serve({ data: places.path() });
  onTestFinished(() => site.stop());
  const ada = await guest(site, 'Ada');
  const { id, you } = (await ada.call('createGame', { body: { title: '1830', seats: [MINE, OPEN] } })).view;
  function run(code) {
    const child = spawn(process.execPath, [script, site.address + links.invitation(id, code)]);
    onTestFinished(() => void child.kill());
    return Promise.all([once(child, 'exit').then(([status]) => status), text(child.stderr)]);
  }
  expect(await run('wrong')).toEqual([1, expect.stringContaining('you need an invitation')]);

  const outcome = run(you.invitation);
  await until(async () => (await ada.view(id)).status === 'running');
  await ada.send(id, pass(0));
  await until(async () => (await ada.view(id)).you.awaited.length > 0);
  await ada.send(id, { type: 'end' });
  expect(await outcome).toEqual([0, '']);
});

import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { COMMAND, digestOf, PARTS } from '../../scripts/lib/build.js';
import { SERVE_OPTIONS } from '../../scripts/lib/options.js';
import { ROOT } from '../../scripts/lib/run.js';

const folder = mkdtempSync(join(tmpdir(), 'binario-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(path, text) {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), text);
}

test('a change makes stale just the parts that are built from it', () => {
  for (const path of ['src/index.ts', 'scripts/lib/build.js']) write(path, '');
  const parts = Object.keys(PARTS);
  function staleAfter(path) {
    const before = parts.map((part) => digestOf(part, folder));
    write(path, 'changed');
    return parts.filter((part, index) => digestOf(part, folder) !== before[index]);
  }
  for (const path of ['src/index.ts', 'package-lock.json', 'vite.config.ts']) expect(staleAfter(path)).toEqual(parts);
  for (const path of ['src/index.ts', 'src/a.test.ts', 'docs/a.md']) expect(staleAfter(path)).toEqual([]);
  expect(staleAfter('src/web/a.css')).toEqual(['web']);
  expect(staleAfter('src/server/a.ts')).toEqual(['library', 'cli']);
});

function asNode(version, ...args) {
  const pretend = `data:text/javascript,Object.defineProperty(process.versions, 'node', { value: '${version}' })`;
  return spawnSync(process.execPath, ['--import', pretend, ...args], { encoding: 'utf8' });
}

test('the command and the scripts first check that this Node will do', () => {
  const refused = { status: 1, stderr: expect.stringContaining('20 (from 20.19), or 22 (from 22.13), or 24 or later') };
  for (const version of ['20.18.3', '21.7.3', '22.12.0', '23.11.0'])
    expect(asNode(version, COMMAND, '--version')).toMatchObject(refused);
  for (const version of ['20.19.0', '22.13.0', '25.0.0']) expect(asNode(version, COMMAND, '--version').status).toBe(0);
  expect(asNode('22.6.0', join(ROOT, 'scripts/build.js'), 'cli')).toMatchObject(refused);
});

test('options that npm has kept for itself, as under PowerShell, still reach the server', () => {
  const options = new URL('../../scripts/lib/options.js', import.meta.url).href;
  write('echo.mjs', `import * as o from '${options}'; console.log(o.scriptArguments(...o.SERVE_OPTIONS).join(' '));`);
  write('package.json', JSON.stringify({ scripts: { start: 'node echo.mjs' } }));
  const start = (line) => spawnSync(`npm --silent start ${line}`, { cwd: folder, encoding: 'utf8', shell: true });
  expect(start('--club --bot-pace=0 --data games').stdout).toBe('--club --bot-pace=0 --data games\n');
  expect(start('--port 80 --data games')).toMatchObject({ status: 1, stderr: expect.stringContaining('--port=VALUE') });

  const help = spawnSync(process.execPath, [COMMAND, 'serve', '--help'], { encoding: 'utf8' }).stdout;
  const named = (pattern) => [...help.matchAll(pattern)].map(([, name]) => name);
  expect([named(/^ {2}--([\w-]+) {2}/gm), named(/^ {2}--([\w-]+) </gm)]).toEqual(SERVE_OPTIONS);
});

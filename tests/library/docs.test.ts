import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT, runModule } from './installed.ts';

const PAGES = [
  'README.md',
  ...readdirSync(join(ROOT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const read = (page) => readFileSync(join(ROOT, page), 'utf8');
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, 'gms'))].map(([, code]) => code);

test.each(blocks('docs/manual/library.md', 'js'))('example %# of the library prints what its comments say', (code) => {
  const promised = [...code.matchAll(/^console\.log.*; \/\/ (.+)$/gm)].map(([, text]) => text);
  expect(promised).not.toEqual([]);
  expect(runModule(code).trimEnd().split('\n')).toEqual(promised);
});

test.each(['docs/manual/library.md', 'docs/manual/command-line.md'].flatMap((page) => blocks(page, 'sh')))(
  'the commands of example %# run as written',
  (script) => {
    const cwd = mkdtempSync(join(tmpdir(), 'binario-docs-'));
    onTestFinished(() => rmSync(cwd, { recursive: true }));
    symlinkSync(join(ROOT, 'examples'), join(cwd, 'examples'), 'junction');
    const lines = script
      .trim()
      .split('\n')
      .map((line) => line.replace(/^binario/, `"${process.execPath}" "${join(ROOT, 'dist/cli/binario.js')}"`));
    const printed = lines.map((line) => execSync(line, { cwd, encoding: 'utf8', stdio: 'pipe' }));
    expect(printed.at(-1)).not.toBe('');
  },
);

const anchorsOf = (page) =>
  [...read(page).matchAll(/^#+ (.+)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const links = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]+))?\)/g)];
  const broken = links.filter(([, path, anchor]) => {
    const target = path === '' ? page : join(dirname(page), path);
    return !existsSync(join(ROOT, target)) || (anchor !== undefined && !anchorsOf(target).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

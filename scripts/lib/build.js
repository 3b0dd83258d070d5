import { createHash } from 'node:crypto';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { gzipSync } from 'node:zlib';
import { binOf, node, ROOT } from './run.js';

const DIST = join(ROOT, 'dist');
export const COMMAND = join(DIST, 'cli', 'binario.js');
/** For each part, the digest of what it was last built from. */
const STAMPS = join(DIST, '.built');

/** Standard output is kept for the caller's results. @param {string[]} args */
const quietly = (args) => node(args, { stdio: [0, 2, 2] }) === 0;
/** @param {string} config */
const vite = (config) => quietly([binOf('vite'), 'build', '--config', config, '--logLevel', 'warn']);

/** `without` names the folders of src/ that the order of the layers keeps out of a part. */
export const PARTS = {
  library: {
    entry: join(DIST, 'index.js'),
    without: ['cli', 'web'],
    make() {
      const old = readdirSync(DIST).filter((name) => !['cli', 'web', '.built'].includes(name));
      for (const name of old) rmSync(join(DIST, name), { recursive: true });
      // Checking the types is a step of `npm test`; a build need not pay for it again.
      return quietly([binOf('typescript', 'tsc'), '--project', 'tsconfig.build.json', '--noCheck']);
    },
  },
  cli: {
    entry: COMMAND,
    without: ['web'],
    make() {
      if (!vite('vite.cli.config.ts')) return false;
      chmodSync(COMMAND, 0o755);
      return true;
    },
  },
  web: {
    entry: join(DIST, 'web', 'index.html'),
    without: ['cli', 'server'],
    make() {
      if (!vite('vite.config.ts')) return false;
      // The server sends these to browsers that take them, and so never compresses anything itself.
      const assets = join(DIST, 'web', 'assets');
      for (const name of readdirSync(assets).filter((file) => /\.(js|css)$/.test(file))) {
        writeFileSync(join(assets, `${name}.gz`), gzipSync(readFileSync(join(assets, name))));
      }
      return true;
    },
  },
};

/** @typedef {keyof typeof PARTS} Part */

/** Sums up all that a part is built from: its source, the packages, the settings and these scripts. @param {Part} part */
export function digestOf(part, root = ROOT) {
  const below = (/** @type {string} */ folder) =>
    readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((path) => join(folder, path));
  const isLeftOut = (/** @type {string} */ path) =>
    /\.test\.tsx?$/.test(path) || PARTS[part].without.some((folder) => path.startsWith(join('src', folder) + sep));
  const settings = readdirSync(root).filter((name) => /^(package|tsconfig|vite\.)/.test(name));
  const hash = createHash('sha256');
  for (const path of [...settings, ...below('scripts/lib'), ...below('src')].sort()) {
    if (isLeftOut(path) || !statSync(join(root, path)).isFile()) continue;
    hash.update(`${path}\0`).update(readFileSync(join(root, path)));
  }
  return hash.digest('hex');
}

/** @param {Part} part */
function refresh(part) {
  const [stamp, digest] = [join(STAMPS, part), digestOf(part)];
  if (existsSync(PARTS[part].entry) && existsSync(stamp) && readFileSync(stamp, 'utf8') === digest) return true;
  console.error(`Building ${part}…`);
  mkdirSync(STAMPS, { recursive: true });
  rmSync(stamp, { force: true });
  if (!PARTS[part].make()) return false;
  writeFileSync(stamp, digest);
  return true;
}

/** Builds into dist/ those of the parts whose sources have changed, and says whether all went well. */
export const build = (parts = Object.keys(PARTS)) => parts.every((part) => refresh(/** @type {Part} */ (part)));

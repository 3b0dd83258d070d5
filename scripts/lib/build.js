import { chmodSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { writeBytecode } from './bytecode.js';
import { binOf, node, ROOT } from './run.js';

const DIST = join(ROOT, 'dist');
export const COMMAND = join(DIST, 'cli', 'binario.js');

// Standard output is kept for the caller's results.
const quietly = (args) => node(args, { stdio: [0, 2, 2] }) === 0;
const vite = (config) => quietly([binOf('vite'), 'build', '--config', config, '--logLevel', 'warn']);

export const PARTS = {
  library() {
    const stale = existsSync(DIST) ? readdirSync(DIST).filter((name) => name !== 'cli' && name !== 'web') : [];
    for (const name of stale) rmSync(join(DIST, name), { recursive: true });
    // Checking the types is a step of `npm test`; a build need not pay for it again.
    return quietly([binOf('typescript', 'tsc'), '--project', 'tsconfig.build.json', '--noCheck']);
  },
  cli() {
    if (!vite('vite.cli.config.ts')) return false;
    writeFileSync(join(DIST, 'cli', 'package.json'), '{ "type": "commonjs" }\n');
    writeBytecode(join(DIST, 'cli'));
    chmodSync(COMMAND, 0o755);
    return true;
  },
  web() {
    if (!vite('vite.config.ts')) return false;
    // The server sends these to browsers that take them, and so never compresses anything itself.
    const assets = join(DIST, 'web', 'assets');
    for (const name of readdirSync(assets).filter((file) => /\.(js|css)$/.test(file))) {
      writeFileSync(join(assets, `${name}.gz`), gzipSync(readFileSync(join(assets, name))));
    }
    return true;
  },
};

/** Builds the named parts into dist/, and says whether all went well. */
export const build = (parts = Object.keys(PARTS)) => parts.every((part) => PARTS[part]());

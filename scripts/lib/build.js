import { chmodSync, existsSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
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
  web: () => vite('vite.config.ts'),
};

/** Builds the named parts into dist/, and says whether all went well. */
export const build = (parts = Object.keys(PARTS)) => parts.every((part) => PARTS[part]());

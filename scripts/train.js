// npm run train -- TITLE [--games N] [--minutes N] [--seed N] [--jobs N] [--from TITLE] [--fresh] [--exploit]
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensurePackages } from './lib/install.js';
import { scriptArguments } from './lib/options.js';
import { node, ROOT } from './lib/run.js';

ensurePackages();
const { build } = await import('vite');

// A bundle runs faster than the source, and is not disturbed by edits while it runs.
mkdirSync(join(ROOT, '.training'), { recursive: true });
const outDir = mkdtempSync(join(ROOT, '.training', 'bundle-'));
await build({
  root: ROOT,
  configFile: false,
  publicDir: false,
  logLevel: 'warn',
  build: { ssr: true, outDir, rolldownOptions: { input: ['scripts/train/main.ts', 'scripts/train/self-play.ts'] } },
});
process.exitCode = node([
  join(outDir, 'main.js'),
  ...scriptArguments(['fresh', 'exploit'], ['games', 'minutes', 'seed', 'jobs', 'from']),
]);
rmSync(outDir, { recursive: true });

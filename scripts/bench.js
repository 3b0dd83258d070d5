// npm run bench [-- NAME] [--json]
import { build } from './lib/build.js';
import { ensurePackages } from './lib/install.js';
import { scriptArguments } from './lib/options.js';
import { fail, node } from './lib/run.js';

ensurePackages();
if (!build()) fail('The build failed.');

process.exitCode = node(['--expose-gc', '--import', 'tsx', 'bench/main.ts', ...scriptArguments(['json'])]);

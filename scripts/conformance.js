// npm run conformance [-- DIR]
import { resolve } from 'node:path';
import { ensurePackages } from './lib/install.js';
import { CALLER, node } from './lib/run.js';

ensurePackages();
const paths = process.argv.slice(2).map((path) => resolve(CALLER, path));
process.exitCode = node(['--import', 'tsx', 'tests/conformance/main.ts', ...paths]);

// npm run bench [-- NAME] [--json]
import { build } from './lib/build.js';
import { ensurePackages } from './lib/install.js';
import { fail, node } from './lib/run.js';

ensurePackages();
if (!build()) fail('The build failed.');

// Without a `--` before it, npm takes --json for itself and passes it on only as a setting.
const json = process.env.npm_config_json === 'true' ? ['--json'] : [];
process.exitCode = node(['--expose-gc', '--import', 'tsx', 'bench/main.ts', ...process.argv.slice(2), ...json]);

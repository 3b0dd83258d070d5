// npm start [-- OPTIONS OF binario serve]
import { pathToFileURL } from 'node:url';
import { build, COMMAND } from './lib/build.js';
import { ensurePackages } from './lib/install.js';
import { scriptArguments, SERVE_OPTIONS } from './lib/options.js';
import { fail } from './lib/run.js';

const args = scriptArguments(...SERVE_OPTIONS);
ensurePackages();
if (!build(['cli', 'web'])) fail('The build failed.');

// The server runs in this very process, so that whatever stops `npm start` stops it too.
process.argv = [process.execPath, COMMAND, 'serve', ...args];
await import(pathToFileURL(COMMAND).href);

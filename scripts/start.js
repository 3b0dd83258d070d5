// npm start [-- OPTIONS OF binario serve]
import { pathToFileURL } from 'node:url';
import { build, COMMAND } from './lib/build.js';
import { ensurePackages } from './lib/install.js';
import { fail } from './lib/run.js';

ensurePackages();
if (!build(['cli', 'web'])) fail('The build failed.');

// The server runs in this very process, so that whatever stops `npm start` stops it too.
process.argv.splice(1, 1, COMMAND, 'serve');
await import(pathToFileURL(COMMAND).href);

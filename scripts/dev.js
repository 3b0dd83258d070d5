// npm run dev [-- OPTIONS OF vite]
import { pathToFileURL } from 'node:url';
import { ensurePackages } from './lib/install.js';
import { scriptArguments } from './lib/options.js';
import { binOf } from './lib/run.js';

ensurePackages();
process.argv = [process.execPath, binOf('vite'), ...scriptArguments(['open'], ['host', 'port'])];
await import(pathToFileURL(binOf('vite')).href);

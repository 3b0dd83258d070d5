// npm run dev [-- OPTIONS OF vite]
import { pathToFileURL } from 'node:url';
import { ensurePackages } from './lib/install.js';
import { binOf } from './lib/run.js';

ensurePackages();
await import(pathToFileURL(binOf('vite')).href);

import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { BUILD_TARGET } from './scripts/lib/oldest-browsers.js';

/** What every command needs is bundled. The server's libraries are not: some are native, and some read their own files. */
const BUNDLED = ['commander', 'env-paths', 'intl-messageformat', 'pure-rand', 'use-intl', 'zod'];
const LOADED_AT_RUN_TIME = Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name));

/** A worker thread needs a file of its own: `NAME.thread.ts` becomes `NAME.thread.js`. */
const THREADS = readdirSync('src', { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.thread.ts'))
  .map((path) => [basename(path, '.ts'), join('src', path)]);

// One file loads several times faster than hundreds. What the command imports dynamically becomes a chunk of its own.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: LOADED_AT_RUN_TIME },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ssr: true,
    minify: true,
    target: 'node20',
    // For the page that `analyze` writes.
    cssTarget: BUILD_TARGET,
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { binario: 'src/cli/binario.ts', ...Object.fromEntries(THREADS) },
      output: { entryFileNames: '[name].js', chunkFileNames: '[name]-[hash].js' },
    },
  },
});

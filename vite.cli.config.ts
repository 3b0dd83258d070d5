import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { defineConfig } from 'vite';
import { BUILD_TARGET } from './scripts/lib/oldest-browsers.js';

/** The other libraries are bundled. These are native, look for native helpers, or read their own files. */
const LOADED_AT_RUN_TIME = ['@node-rs/argon2', '@vercel/nft', 'libsql', 'pg', 'piscina', 'ws'];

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

import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };

/** What every command needs is bundled. The server's libraries are not: some are native, and some read their own files. */
const BUNDLED = ['commander', 'pure-rand', 'use-intl', 'zod'];
const LOADED_AT_RUN_TIME = Object.keys(manifest.dependencies).filter((name) => !BUNDLED.includes(name));

// One file loads several times faster than hundreds. What the command imports dynamically becomes a chunk of its own.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: LOADED_AT_RUN_TIME },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ssr: true,
    minify: true,
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: {
      input: { binario: 'src/cli/launch.ts', main: 'src/cli/main.ts' },
      // CommonJS starts sooner than a module, and only a script can be loaded from bytecode.
      output: {
        format: 'cjs',
        dynamicImportInCjs: false,
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});

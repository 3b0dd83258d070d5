import { defineConfig } from 'vite';

// One file loads several times faster than hundreds. What the command imports dynamically becomes a chunk of its own.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['fastify', '@fastify/helmet', '@fastify/static'] },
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

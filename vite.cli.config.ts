import { defineConfig } from 'vite';

// One file loads several times faster than hundreds. What the command imports dynamically becomes a chunk of its own.
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true, external: ['fastify', '@fastify/helmet', '@fastify/static'] },
  define: { 'process.env.NODE_ENV': '"production"' },
  build: {
    ssr: 'src/cli/main.ts',
    target: 'node20',
    outDir: 'dist/cli',
    rolldownOptions: { output: { entryFileNames: 'binario.js', chunkFileNames: '[name]-[hash].js' } },
  },
});

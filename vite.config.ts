import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { BUILD_TARGET } from './scripts/lib/oldest-browsers.js';
import { auditTranslation } from './scripts/lib/translations.ts';
import './src/titles/index.ts';
import { listTitles } from './src/engine/index.ts';
import { catalogueOf } from './src/i18n/catalogue.ts';
import { en } from './src/i18n/en/index.ts';
import { training } from './src/i18n/en/training.ts';
import { training as italianTraining } from './src/i18n/it/training.ts';
import { LANGUAGES } from './src/i18n/languages.ts';

const wholeCatalogues: Plugin = {
  name: 'whole-catalogues',
  async buildStart() {
    const faults = listTitles().flatMap((title) =>
      auditTranslation(
        catalogueOf(LANGUAGES.en, title).messages,
        catalogueOf(LANGUAGES.it, title).messages,
        `${title.id}: `,
      ),
    );
    faults.push(...auditTranslation(training, italianTraining, 'training.'));
    if (faults.length > 0) this.error(`The Italian messages are not whole:\n${faults.join('\n')}`);
  },
};

const offline = VitePWA({
  strategies: 'injectManifest',
  srcDir: '.',
  filename: 'service-worker.ts',
  injectRegister: false,
  injectManifest: { globPatterns: ['**/*.{js,css,html,svg,png}', '**/*-latin-wght-*.woff2'], rollupFormat: 'iife' },
  manifest: {
    name: en.common.brand,
    short_name: en.common.brand,
    description: en.home.tagline,
    theme_color: '#14302a',
    background_color: '#f5f0e4',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
      purpose: 'any maskable',
    })),
  },
});

/** Safari runs a worker's entry a second time if a title's chunk imports it, so the entry shares no code. */
const workerCode = { name: 'worker', tags: ['$initial' as const], test: (id: string) => !id.endsWith('.worker.ts') };

/** A chunk of weights alone is the same in every worker's build, so one file serves them all. */
const weights = {
  debugName: 'weights',
  name: (id: string) => /\/src\/((?:families|titles)\/.*\/weights)\.json$/.exec(id)?.[1]?.replaceAll('/', '-') ?? null,
};

/** Otherwise a name from the engine's index would bring all the engine to the first screen. */
const onlyDeclares = { test: /\/src\/engine\//, sideEffects: false };

/** Left to itself the bundler cuts what a table needs into some eighty files, and each takes time even from the cache. */
const groups = [
  weights,
  { name: 'first-screen', tags: ['$initial' as const] },
  { name: 'engine', test: /\/src\/(engine\/(?!routes\/search|companion)|play\/)/ },
  { name: 'controls', test: /\/src\/ui\/.*\.tsx?$/ },
  { name: 'board', test: /\/src\/web\/(board|market)\// },
  { debugName: 'family', name: (id: string) => /\/src\/families\/([^/]+)\/rules\//.exec(id)?.[1] ?? null },
];

export default defineConfig({
  root: 'src/web',
  // Relative links let any static host serve the app, under any path.
  base: './',
  cacheDir: '../../node_modules/.vite',
  plugins: [react(), wholeCatalogues, offline],
  worker: { format: 'es', rolldownOptions: { output: { codeSplitting: { groups: [weights, workerCode] } } } },
  build: {
    target: BUILD_TARGET,
    outDir: '../../dist/web',
    emptyOutDir: true,
    chunkSizeWarningLimit: 800,
    reportCompressedSize: false,
    rolldownOptions: { treeshake: { moduleSideEffects: [onlyDeclares] }, output: { codeSplitting: { groups } } },
  },
});

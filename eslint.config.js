import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import tseslint from 'typescript-eslint';
import { noNewerApis } from './scripts/lib/no-newer-apis.js';

const TESTS = ['**/*.test.{ts,tsx}'];
const PURE = 'The same moves must give the same game anywhere: no clock, chance, DOM, file or socket here.';
const hostGlobals = Object.keys({ ...globals.browser, ...globals.node }).filter(
  (name) => !['TextDecoder', 'TextEncoder', 'WebAssembly'].includes(name),
);

export default defineConfig(
  globalIgnores(['dist', 'coverage', 'test-results', 'playwright-report']),
  js.configs.recommended,
  tseslint.configs.recommended,
  { languageOptions: { globals: globals.node }, rules: { eqeqeq: 'error' } },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: TESTS,
    extends: [tseslint.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: {
      // Families and layers add to the engine's types by declaration merging.
      '@typescript-eslint/no-empty-object-type': ['error', { allowInterfaces: 'always' }],
      // The source has no enums, and this rule takes a tenth of the time.
      '@typescript-eslint/no-unsafe-enum-assignment': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/no-confusing-void-expression': ['error', { ignoreArrowShorthand: true }],
    },
  },
  { files: ['src/{ui,report,web}/**/*.{ts,tsx}'], ignores: TESTS, extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['src/{engine,records,bots,analysis,play}/**/*.ts', 'src/{families,titles}/*/{rules,record,bot}/**/*.ts'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': ['error', ...['Date', ...hostGlobals].map((name) => ({ name, message: PURE }))],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURE }],
    },
  },
  {
    files: ['src/**/*.{ts,tsx}'],
    ignores: [...TESTS, 'src/{cli,server}/**'],
    plugins: { browsers: { rules: { 'no-newer-apis': noNewerApis } } },
    rules: { 'browsers/no-newer-apis': 'error' },
  },
  { rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }] } },
);

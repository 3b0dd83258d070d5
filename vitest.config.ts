import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

/** These register a title or replace a module, which the files after them must not see. */
const ON_THEIR_OWN = [
  'src/web/table/positions.test.tsx',
  'tests/bots/games.test.ts',
  'tests/i18n/rooms.test.ts',
  'tests/library/plug-in.test.ts',
  'tests/routes/*.test.ts',
];

export default defineConfig({
  test: {
    // Only a guard against a hang. Speed is the benchmark's business.
    testTimeout: process.env.BINARIO_LONG ? 120 * MINUTE : 5 * MINUTE,
    hookTimeout: 5 * MINUTE,
    // A command that a test starts without --data must not find the user's own games.
    env: { BINARIO_DATA: join(tmpdir(), `binario-tests-${process.pid}`), BINARIO_DATABASE: '' },
    projects: [
      // Loading the rules afresh for each file would take longer than most files' tests.
      {
        extends: true,
        test: {
          name: 'together',
          isolate: false,
          include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
          exclude: ON_THEIR_OWN,
        },
      },
      { extends: true, test: { name: 'apart', include: ON_THEIR_OWN } },
    ],
  },
});

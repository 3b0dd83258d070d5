import { defineConfig } from 'vitest/config';

const MINUTE = 60_000;

export default defineConfig({
  test: {
    include: ['src/**/*.test.{ts,tsx}', 'tests/**/*.test.ts'],
    // The default leaves one core idle, which is half of a small machine.
    maxWorkers: '100%',
    // Only a guard against a hang. Speed is the benchmark's business.
    testTimeout: process.env.BINARIO_LONG ? 120 * MINUTE : 5 * MINUTE,
    hookTimeout: 5 * MINUTE,
  },
});

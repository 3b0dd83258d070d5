import { defineConfig } from '@playwright/test';
import { findChromium } from './scripts/lib/browsers.js';

const QUIET = [
  '--disable-gpu',
  '--disable-quic',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

// Set BINARIO_URL to test a server that is already running. Otherwise Playwright sets it from what `serve` prints.
const address = process.env.BINARIO_URL;

// Playwright empties its own folder of results before each run.
const DATA = `test-results/server-${process.pid}`;

export default defineConfig({
  testDir: 'tests/browser',
  testMatch: '*.spec.ts',
  grepInvert: process.env.BINARIO_LONG ? undefined : /@long/,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 15_000 },
  reporter: 'list',
  use: {
    baseURL: address,
    // Each test has a new browser, which would fetch the whole app for use offline.
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
    launchOptions: { executablePath: findChromium(), args: QUIET },
  },
  webServer: address
    ? undefined
    : {
        command: `node dist/cli/binario.js serve --port 0 --data "${DATA}" --rate-limit 0 --bot-pace 0 --log-level warn`,
        wait: { stdout: /(?<binario_url>http:\/\/[\d.]+:\d+)/ },
      },
});

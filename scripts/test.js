// npm test [-- NAME]         everything, or only the test files whose path contains NAME
// npm run test:long [-- NAME]  the same tests at their full counts
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from './lib/build.js';
import { ensureBrowsers } from './lib/browsers.js';
import { ensurePackages } from './lib/install.js';
import { ensurePostgres } from './lib/postgres.js';
import { binOf, fail, node, ROOT } from './lib/run.js';

const args = process.argv.slice(2);
const names = args.filter((arg) => arg !== '--long');
if (args.includes('--long')) process.env.BINARIO_LONG = '1';

const verdict = (ok) => ({ passed: ok ? 1 : 0, failed: ok ? 0 : 1, skipped: 0 });
const check = (args) => verdict(node(args) === 0);

/** Starts a check at once, and gives the stage that waits for its verdict. */
function meanwhile(args) {
  const ended = once(spawn(process.execPath, args, { cwd: ROOT, stdio: 'inherit' }), 'exit');
  return async () => verdict((await ended)[0] === 0);
}

/** Runs a test runner and reads its report. A runner that fails outside any test still counts as a failure. */
function counted(start, count) {
  const folder = mkdtempSync(join(tmpdir(), 'binario-'));
  const report = join(folder, 'report.json');
  const status = start(report);
  const counts = existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : verdict(false);
  rmSync(folder, { recursive: true });
  return { ...counts, failed: Math.max(counts.failed, status === 0 ? 0 : 1) };
}

function nodeTests() {
  if (!ensurePostgres())
    console.error('PostgreSQL could not be installed. Give the folder of its programs in BINARIO_POSTGRES.');
  // The default leaves one core idle, which is half of a small machine.
  const options = ['--maxWorkers=100%', '--passWithNoTests', '--reporter=default', '--reporter=json'];
  return counted(
    (report) => node([binOf('vitest'), 'run', ...names, ...options, `--outputFile.json=${report}`]),
    (report) => ({
      passed: report.numPassedTests,
      failed: report.numFailedTests,
      skipped: report.numPendingTests + report.numTodoTests,
    }),
  );
}

async function browserTests() {
  if (!(await ensureBrowsers())) {
    console.error('Chromium could not be installed. Put it on PATH, or give its path in BINARIO_CHROMIUM.');
    return verdict(false);
  }
  const command = [binOf('@playwright/test', 'playwright'), 'test', ...names, '--reporter=list,json'];
  return counted(
    (report) => node(command, { env: { ...process.env, PLAYWRIGHT_JSON_OUTPUT_FILE: report } }),
    ({ stats }) => ({ passed: stats.expected, failed: stats.unexpected + stats.flaky, skipped: stats.skipped }),
  );
}

function stages() {
  const specs = readdirSync(join(ROOT, 'tests/browser')).filter((file) => file.endsWith('.spec.ts'));
  const everything = names.length === 0;
  const browser = everything || specs.some((file) => names.some((name) => `tests/browser/${file}`.includes(name)));
  return Object.entries({
    format: everything && (() => check([binOf('prettier'), '--check', '.'])),
    types: everything && (() => check([binOf('typescript', 'tsc')])),
    'import directions': everything && (() => check([binOf('dependency-cruiser'), 'src'])),
    build: () => (build() ? { ...verdict(true), passed: 0 } : verdict(false)),
    // It takes longer than the others together, so it has had a core of its own from the start.
    lint: everything && meanwhile([binOf('eslint'), '--max-warnings=0', '.']),
    'unit, property and conformance tests': nodeTests,
    'browser tests': browser && browserTests,
  }).filter(([, start]) => start);
}

ensurePackages();
const results = [];
for (const [stage, start] of stages()) {
  console.log(`\n== ${stage}`);
  const began = performance.now();
  results.push({ stage, ...(await start()), seconds: Math.round((performance.now() - began) / 1000) });
}

console.log();
for (const { stage, failed, seconds } of results) console.log(`${failed ? 'FAIL' : 'ok  '} ${stage} (${seconds} s)`);
if (!existsSync(join(ROOT, '../shared/records'))) console.log('Conformance was skipped: there is no ../shared.');
const [passed, failed, skipped] = ['passed', 'failed', 'skipped'].map((key) =>
  results.reduce((sum, result) => sum + result[key], 0),
);
if (passed + failed + skipped === 0) fail(`No test file has ${names.join(' or ')} in its path.`);
console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`);
process.exitCode = failed === 0 ? 0 : 1;

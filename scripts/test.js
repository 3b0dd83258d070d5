// npm test [-- NAME]         everything, or only the test files whose path contains NAME
// npm run test:long [-- NAME]  the same tests at their full counts
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { constants, setPriority, tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { ensurePackages } from './lib/install.js';
import { binOf, fail, ROOT } from './lib/run.js';

const args = process.argv.slice(2);
const names = args.filter((arg) => arg !== '--long');
if (args.includes('--long')) process.env.BINARIO_LONG = '1';

/** @typedef {{ passed: number, failed: number, skipped: number, failures?: string[] }} Counts */

/** @type {(Counts & { name: string, seconds: number })[]} */
const results = [];

/**
 * Runs a Node script, and says whether it succeeded. One that is `aside` takes only the time that the tests leave
 * idle, and its output is held back until it ends.
 * @param {string[]} command
 */
async function succeeds(command, { aside = false, env = {} } = {}) {
  const stdio = aside ? 'pipe' : 'inherit';
  const child = spawn(process.execPath, command, { cwd: ROOT, stdio, env: { ...process.env, ...env } });
  if (aside && child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  let said = '';
  for (const stream of [child.stdout, child.stderr]) stream?.on('data', (text) => (said += text));
  const [status] = await once(child, 'close');
  if (status !== 0) process.stdout.write(said);
  return status === 0;
}

/** @param {string} name @param {() => Promise<Counts>} work */
async function stage(name, work) {
  const began = performance.now();
  const counts = await work();
  results.push({ name, ...counts, seconds: Math.round((performance.now() - began) / 1000) });
  console.log(`== ${name}: ${counts.failed ? 'FAILED' : 'ok'}`);
}

/** What the tests need counts only if it fails. @param {string} name @param {string[]} command */
const prepare = (name, ...command) =>
  stage(name, async () => ({ passed: 0, failed: Number(!(await succeeds(command))), skipped: 0 }));

/** @param {string} name @param {string[]} command */
const check = (name, ...command) =>
  stage(name, async () => {
    const ok = await succeeds(command, { aside: true });
    return { passed: Number(ok), failed: Number(!ok), skipped: 0 };
  });

/**
 * Runs a test runner and reads its report. A runner that fails outside any test still counts as a failure.
 * @template Report
 * @param {(report: string) => Promise<boolean>} start @param {(report: Report) => Counts} count
 */
async function counted(start, count) {
  const folder = mkdtempSync(join(tmpdir(), 'binario-'));
  const report = join(folder, 'report.json');
  const ok = await start(report);
  const counts = existsSync(report) ? count(JSON.parse(readFileSync(report, 'utf8'))) : undefined;
  rmSync(folder, { recursive: true });
  return { passed: 0, skipped: 0, ...counts, failed: Math.max(counts?.failed ?? 1, Number(!ok)) };
}

function nodeTests() {
  // The default leaves one core idle, which is half of a small machine.
  const options = ['--maxWorkers=100%', '--passWithNoTests', '--reporter=default', '--reporter=json'];
  return counted(
    (report) => succeeds([binOf('vitest'), 'run', ...names, ...options, `--outputFile.json=${report}`]),
    (/** @type {import('vitest/reporters').JsonTestResults} */ report) => ({
      passed: report.numPassedTests,
      failed: report.numFailedTests,
      skipped: report.numPendingTests + report.numTodoTests,
      failures: report.testResults.flatMap(({ name, assertionResults }) =>
        assertionResults.flatMap(({ status, fullName }) =>
          status === 'failed' ? `${relative(ROOT, name)}: ${fullName}` : [],
        ),
      ),
    }),
  );
}

function browserTests() {
  const command = [binOf('@playwright/test', 'playwright'), 'test', ...names, '--reporter=list,json'];
  return counted(
    (report) => succeeds(command, { env: { PLAYWRIGHT_JSON_OUTPUT_FILE: report } }),
    (/** @type {import('@playwright/test/reporter').JSONReport} */ { stats }) => ({
      passed: stats.expected,
      failed: stats.unexpected + stats.flaky,
      skipped: stats.skipped,
    }),
  );
}

async function checks() {
  const lint = check('lint', binOf('eslint'), '--max-warnings=0', '.');
  await check('types', binOf('typescript', 'tsc'));
  await check('format', binOf('prettier'), '--check', '.');
  await check('import directions', binOf('dependency-cruiser'), 'src');
  await lint;
}

/** Programs are installed while other work goes on, one after another since apt has a lock. @param {boolean} browser */
async function tests(browser) {
  const postgres = prepare('PostgreSQL', 'scripts/provide.js', 'postgres');
  const browsers = browser && postgres.then(() => prepare('browsers', 'scripts/provide.js', 'browsers'));
  await Promise.all([postgres, prepare('build', 'scripts/build.js')]);
  await stage('unit, property and conformance tests', nodeTests);
  if (browsers) await browsers.then(() => stage('browser tests', browserTests));
}

ensurePackages();
const everything = names.length === 0;
const specs = readdirSync(join(ROOT, 'tests/browser')).filter((file) => file.endsWith('.spec.ts'));
const browser = everything || specs.some((file) => names.some((name) => `tests/browser/${file}`.includes(name)));
await Promise.all([everything && checks(), tests(browser)]);

console.log();
for (const { name, failed, seconds, failures = [] } of results) {
  console.log(`${failed ? 'FAIL' : 'ok  '} ${name} (${seconds} s)`);
  // Their own report has scrolled away behind the browser's.
  for (const failure of failures) console.log(`       ${failure}`);
}
if (!existsSync(join(ROOT, '../shared/records'))) console.log('Conformance was skipped: there is no ../shared.');
const total = (/** @type {'passed' | 'failed' | 'skipped'} */ key) =>
  results.reduce((sum, result) => sum + result[key], 0);
const [passed, failed, skipped] = [total('passed'), total('failed'), total('skipped')];
if (passed + failed + skipped === 0) fail(`No test file has ${names.join(' or ')} in its path.`);
console.log(`${passed} passed, ${failed} failed, ${skipped} skipped`);
process.exitCode = failed === 0 ? 0 : 1;

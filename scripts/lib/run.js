import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Where the user typed the command, which is what a relative path in it means. */
export const CALLER = process.env.INIT_CWD ?? process.cwd();

/** @param {string[]} path */
export const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** @typedef {import('node:child_process').SpawnSyncOptions} Options */

/**
 * Runs a program in the project's root and gives its exit status.
 * @param {string} program @param {string[]} args @param {Options} [options]
 */
export function run(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: ROOT, stdio: 'inherit', ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status ?? 1;
}

/** @param {string[]} args @param {Options} [options] */
export const node = (args, options) => run(process.execPath, args, options);

/**
 * The script behind a package's command. Running it through Node needs no shell, so Windows is no special case.
 * @param {string} name
 */
export function binOf(name, command = name) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return join(ROOT, 'node_modules', name, bin[command] ?? bin);
}

/** @param {string} message @returns {never} */
export function fail(message) {
  console.error(message);
  process.exit(1);
}

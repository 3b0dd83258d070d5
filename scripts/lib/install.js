import { lstatSync } from 'node:fs';
import { join } from 'node:path';
import { requireNode } from '../../src/cli/node-version.js';
import { fail, readJson, ROOT, run } from './run.js';

/** @param {string} name @param {string} version */
function isInstalled(name, version) {
  try {
    return readJson('node_modules', name, 'package.json').version === version;
  } catch {
    return false;
  }
}

/** Installs the locked packages, unless they are there already. */
export function ensurePackages() {
  const manifest = readJson('package.json');
  requireNode(manifest);
  const wanted = Object.entries({ ...manifest.dependencies, ...manifest.devDependencies });
  if (wanted.every(([name, version]) => isInstalled(name, version))) return;

  // `npm ci` would empty the folder that the link leads to.
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    fail('node_modules is a link to a folder that lacks some of the packages. Install them there.');
  }
  console.error('Installing the packages that Binario needs…');
  // On Windows npm is a batch file, which only a shell can start. Standard output is kept for the caller's results.
  const status = run('npm ci --include=dev --engine-strict --ignore-scripts', [], { shell: true, stdio: [0, 2, 2] });
  if (status !== 0) fail('The packages could not be installed: see the messages above.');
}

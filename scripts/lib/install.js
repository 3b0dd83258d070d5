import { fail, readJson, run } from './run.js';

function isInstalled(name, version) {
  try {
    return readJson('node_modules', name, 'package.json').version === version;
  } catch {
    return false;
  }
}

/** Installs the locked packages, unless they are there already. */
export function ensurePackages() {
  const { dependencies, devDependencies } = readJson('package.json');
  const wanted = Object.entries({ ...dependencies, ...devDependencies });
  if (wanted.every(([name, version]) => isInstalled(name, version))) return;

  console.error('Installing the packages that Binario needs…');
  // On Windows npm is a batch file, which only a shell can start. Standard output is kept for the caller's results.
  const status = run('npm ci --include=dev --engine-strict --ignore-scripts', [], { shell: true, stdio: [0, 2, 2] });
  if (status !== 0) fail('The packages could not be installed: see the messages above.');
}

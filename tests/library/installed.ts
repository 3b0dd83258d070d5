// The built package, as another project would import it.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

/** Runs a module in a process of its own, where `binario` is the built package, and returns what it prints. */
export function runModule(source, cwd = ROOT) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module'], {
    input: source,
    cwd,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(stderr);
  return stdout;
}

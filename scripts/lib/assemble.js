import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import loadWabt from 'wabt';
import { ROOT } from './run.js';

export const NET = join(ROOT, 'src', 'bots', 'net');

/** The net's kernel as WebAssembly, in base 64. */
export async function assembleKernel() {
  const module = (await loadWabt()).parseWat('kernel.wat', readFileSync(join(NET, 'kernel.wat'), 'utf8'));
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString('base64');
}

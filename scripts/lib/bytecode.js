// Compiles the bundled command for src/cli/launch.ts.
import { readFileSync, writeFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

export function writeBytecode(folder) {
  const source = Module.wrap(readFileSync(join(folder, 'main.js'), 'utf8'));
  // Every function is compiled now. The flag must be back as it was, since V8 accepts a cache only under the same flags.
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  setFlagsFromString('--lazy');
  writeFileSync(join(folder, 'main.cache'), script.createCachedData());
}

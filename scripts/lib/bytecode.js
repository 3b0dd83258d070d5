// Compiles the bundled command for src/cli/launch.ts, which must wrap the source in the same way.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

export function writeBytecode(folder) {
  const source = `(function (exports, require, module, __filename, __dirname) {${readFileSync(join(folder, 'main.js'), 'utf8')}\n})`;
  // Every function is compiled now. The flag must be back as it was, since V8 accepts a cache only under the same flags.
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  setFlagsFromString('--lazy');
  writeFileSync(join(folder, 'main.cache'), script.createCachedData());
}

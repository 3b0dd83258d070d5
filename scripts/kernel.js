// Assembles src/bots/net/kernel.wat into the kernel.json that the bots load.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { assembleKernel, NET } from './lib/assemble.js';

writeFileSync(join(NET, 'kernel.json'), `${JSON.stringify({ wasm: await assembleKernel() }, null, 2)}\n`);

// npm run build [-- library|cli|web ...]
import { build, PARTS } from './lib/build.js';
import { ensurePackages } from './lib/install.js';
import { fail } from './lib/run.js';

const parts = process.argv.slice(2);
const unknown = parts.find((part) => !Object.hasOwn(PARTS, part));
if (unknown) fail(`There is no part "${unknown}" to build. Choose from: ${Object.keys(PARTS).join(', ')}.`);

ensurePackages();
if (!build(parts.length > 0 ? parts : undefined)) fail('The build failed.');

#!/usr/bin/env node
// Starts the bundled command from the bytecode that the build has left beside it, which saves parsing it on every run.
// V8 ignores bytecode from another version of itself, and then compiles the source as usual.
import { existsSync, readFileSync } from 'node:fs';
import Module from 'node:module';
import { join } from 'node:path';
import { Script } from 'node:vm';

const filename = join(__dirname, 'main.js');
const cache = join(__dirname, 'main.cache');
const source = Module.wrap(readFileSync(filename, 'utf8'));
const script = new Script(source, { filename, cachedData: existsSync(cache) ? readFileSync(cache) : undefined });
const start = script.runInThisContext() as (...context: unknown[]) => void;
// The chunks that it loads later require it in turn, and must not run it again.
require.cache[filename] = module;
start(exports, require, module, filename, __dirname);

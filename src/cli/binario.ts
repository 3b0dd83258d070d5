#!/usr/bin/env node
import manifest from '../../package.json' with { type: 'json' };
import { requireNode } from './node-version.js';

requireNode(manifest);
// Only now, since another Node might not get as far as saying why.
await import('./main.ts');

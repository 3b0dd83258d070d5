import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, parse, resolve, sep } from 'node:path';
import { nodeFileTrace } from '@vercel/nft';
import type { Fixture } from '../../bots/arena.ts';
import type { ArenaOptions } from './options.ts';

/** The files of the bots' modules, and those that they import or read. */
async function sourcesOf(modules: readonly string[], out: string): Promise<string[]> {
  if (modules.length === 0) return [];
  const base = parse(resolve(modules[0] ?? '')).root;
  const ignore = (path: string) => resolve(base, path).startsWith(resolve(out) + sep);
  const { fileList } = await nodeFileTrace([...modules], { base, processCwd: process.cwd(), ignore });
  return [...fileList].sort().map((path) => resolve(base, path));
}

/** Names each game's save after all that decides the game, so that a folder holds no game that would now go otherwise. */
export async function namingIn(out: string, { title, effort, option = {} }: ArenaOptions, modules: readonly string[]) {
  // The command is a bundle, and so Binario is all that lies beside this file.
  const binario = readdirSync(import.meta.dirname).map((name) => join(import.meta.dirname, name));
  const match = createHash('sha256').update(JSON.stringify([effort, Object.entries(option).sort()]));
  for (const file of [...binario, ...(await sourcesOf(modules, out))])
    if (statSync(file).isFile()) match.update(readFileSync(file));
  return ({ seed, rotation, seats }: Fixture): string => {
    const digest = match.copy().update(JSON.stringify(seats)).digest('hex');
    return join(out, `${title}-${seed}-${rotation}-${digest.slice(0, 8)}.json`);
  };
}

import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Weights } from '../../src/bots/net/net.ts';
import { writeWhole } from '../../src/cli/write-whole.ts';

/** All that a run needs to go on where it stopped. */
export interface Checkpoint {
  readonly generation: number;
  readonly games: number;
  readonly cpuSeconds: number;
  readonly latest: Float32Array;
  /** The last is the reigning one. */
  readonly champions: readonly Float32Array[];
}

const readWeights = (file: string) => JSON.parse(readFileSync(file, 'utf8')) as Weights;

/** The file that was learned in a title, or else where that belongs: a scenario's lies within its game's room. */
export function weightsFileOf(title: string): string {
  const learned = readdirSync('src', { recursive: true, encoding: 'utf8' })
    .map((path) => join('src', path))
    .find((file) => basename(file) === 'weights.json' && readWeights(file).title === title);
  const name = title.toLowerCase();
  const game = readdirSync(join('src', 'titles')).find((folder) => name.startsWith(`${folder}-`));
  return learned ?? join('src', 'titles', ...(game ? [game, 'bot', name] : [name, 'bot']), 'weights.json');
}

export function writeWeights(file: string, title: string, checkpoint: Checkpoint, floats: Float32Array): void {
  const { generation, games, cpuSeconds } = checkpoint;
  const weights: Weights = {
    title,
    generation,
    games,
    cpuSeconds: Math.round(cpuSeconds),
    floats: Buffer.from(floats.slice().buffer).toString('base64'),
  };
  mkdirSync(dirname(file), { recursive: true });
  writeWhole(file, `${JSON.stringify(weights, null, 2)}\n`);
}

/** Beside a title's weights lie the latest that have passed no trial. Committed, they let any clone go on with a run. */
export const challengerFileBeside = (weightsFile: string): string => join(dirname(weightsFile), 'challenger.json');

export const readChallenger = (file: string): Weights | undefined => (existsSync(file) ? readWeights(file) : undefined);

const checkpointFile = (run: string) => join('.training', run, 'checkpoint');

export const gamesFolder = (run: string): string => join('.training', run, 'games');

export function readCheckpoint(run: string): Checkpoint | undefined {
  const file = checkpointFile(run);
  return existsSync(file) ? (deserialize(readFileSync(file)) as Checkpoint) : undefined;
}

export function writeCheckpoint(run: string, checkpoint: Checkpoint): void {
  mkdirSync(dirname(checkpointFile(run)), { recursive: true });
  writeWhole(checkpointFile(run), serialize(checkpoint));
}

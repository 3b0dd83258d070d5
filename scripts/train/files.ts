import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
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

/** The file in a title's or a family's room that was learned in this title. */
export function weightsFileOf(title: string): string | undefined {
  return ['families', 'titles']
    .flatMap((kind) => readdirSync(join('src', kind)).map((folder) => join('src', kind, folder, 'bot', 'weights.json')))
    .find((file) => existsSync(file) && readWeights(file).title === title);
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

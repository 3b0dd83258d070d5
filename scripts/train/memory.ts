import { mkdirSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import type { Chance } from '../../src/bots/chance.ts';
import { writeWhole } from '../../src/cli/write-whole.ts';
import { must } from '../../src/engine/index.ts';
import type { Episode } from './episode.ts';

/** They take about 1 MB each. */
const MOST_GAMES = 6000;

/** The latest games, a file each, so that a run that resumes still has them. */
export class Memory {
  private readonly folder: string;
  /** Their numbers, oldest first. */
  private readonly kept: number[] = [];

  /** Whatever else the folder holds than the first `games` is from an abandoned run, or from after its checkpoint. */
  constructor(folder: string, games: number) {
    this.folder = folder;
    mkdirSync(folder, { recursive: true });
    for (const name of readdirSync(folder)) {
      if (Number(name) < games) this.kept.push(Number(name));
      else rmSync(join(folder, name));
    }
    this.kept.sort((a, b) => a - b);
  }

  get games(): number {
    return this.kept.length;
  }

  add(game: number, episode: Episode): void {
    if (episode.starts.length === 0) return;
    writeWhole(this.fileOf(game), serialize(episode));
    this.kept.push(game);
    while (this.games > MOST_GAMES) rmSync(this.fileOf(must(this.kept.shift())));
  }

  /** A later game is likelier, since it was played better. */
  recall(chance: Chance): Episode {
    const age = Math.floor(this.games * chance.fraction() * chance.fraction());
    return deserialize(readFileSync(this.fileOf(must(this.kept.at(-1 - age))))) as Episode;
  }

  private fileOf(game: number): string {
    return join(this.folder, String(game));
  }
}

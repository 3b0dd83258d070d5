import { knowledgeOf, type Knowledge } from '../../src/bots/knowledge.ts';
import { floatsOf } from '../../src/bots/net/net.ts';
import { must, newGame, type Title } from '../../src/engine/index.ts';
import type { Checkpoint } from './files.ts';

const NOTHING_YET = { generation: 0, games: 0, cpuSeconds: 0 };

export function knowledgeIn({ id, seatings }: Title): Knowledge {
  const players = Array.from({ length: must(seatings[0]).players }, (_, seat) => `Player ${seat + 1}`);
  return knowledgeOf(newGame({ title: id, players, seed: 1 }));
}

export const startFrom = (latest: Float32Array): Checkpoint => ({ ...NOTHING_YET, latest, champions: [latest] });

interface Circumstances {
  /** Where an earlier run stopped. It is dropped if the title's weights have come further since. */
  readonly stopped?: Checkpoint | undefined;
  /** Borrowed weights are only a start: the title's own stay the champion, and its count of games goes on. */
  readonly from?: Title | undefined;
  readonly exploit?: boolean | undefined;
}

export function startOf(title: Title, { stopped, from, exploit }: Circumstances): Checkpoint {
  const { weights } = knowledgeIn(title);
  const { generation, games, cpuSeconds } = weights.title === title.id && !exploit ? weights : NOTHING_YET;
  if (stopped && !from && stopped.games >= games) return stopped;
  const latest = floatsOf(knowledgeIn(from ?? title).weights.floats);
  return { generation, games, cpuSeconds, latest, champions: [floatsOf(weights.floats)] };
}

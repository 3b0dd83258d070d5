import { must, type PlayerId } from '../engine/index.ts';
import { ranking, scoresOf, type Chronicle } from './chronicle.ts';
import { SOURCES, type Source } from './sources.ts';

/** Who is ahead, and why. */
export interface Verdict {
  readonly leaders: readonly PlayerId[];
  /** Where one player leads: the runner-up, and the source in which the leader is furthest ahead of him. */
  readonly lead?: { readonly rival: PlayerId; readonly margin: number; readonly source: Source; readonly edge: number };
}

export function verdictOf(chronicle: Chronicle): Verdict {
  const places = ranking(scoresOf(chronicle));
  const leaders = places.filter(({ place }) => place === 1).map(({ player }) => player);
  if (leaders.length > 1) return { leaders };
  const [first, second] = [must(places[0]), must(places[1])];
  const totalsOf = (player: PlayerId) => must(chronicle.sources[player]).totals;
  const edges = SOURCES.map((source) => ({
    source,
    edge: totalsOf(first.player)[source] - totalsOf(second.player)[source],
  }));
  const largest = edges.reduce((best, each) => (each.edge > best.edge ? each : best));
  return { leaders, lead: { rival: second.player, margin: first.score - second.score, ...largest } };
}

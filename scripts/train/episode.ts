import { INPUTS, LAYOUT, MOST, OUTPUTS } from '../../src/bots/net/layout.ts';
import type { Net } from '../../src/bots/net/net.ts';

/** A game as the net learns from it: the position at the end of each turn that was planned. */
export interface Episode {
  readonly players: number;
  /** For each position, its corporations and where it starts in `floats`. */
  readonly corporations: Uint8Array;
  readonly starts: Uint32Array;
  /** A position is the net's inputs, and then what became of each corporation, or NaN where that was not seen. */
  readonly floats: Float32Array;
  /** By position and seat, how much more lead the best plan promised than the one that was tried. */
  readonly regrets: Float32Array;
  /** By seat. A game that was cut short has none. */
  readonly leads: readonly number[] | undefined;
}

const { table, corporations, players, stakes, offices, risks } = LAYOUT.inputs;

/** Visits each run of inputs with its place in the net and in a packed position. Returns the position's length. */
function eachRun(seats: number, rows: number, visit: (inNet: number, packed: number, length: number) => void): number {
  let packed = 0;
  function run(start: number, length: number) {
    visit(start, packed, length);
    packed += length;
  }
  run(table.start, INPUTS.table);
  run(corporations.start, rows * INPUTS.corporation);
  run(players.start, seats * INPUTS.player);
  for (const { start } of [stakes, offices, risks])
    for (let seat = 0; seat < seats; seat++) run(start + seat * MOST.corporations, rows);
  return packed;
}

function copy(from: Float32Array, source: number, to: Float32Array, target: number, length: number): void {
  for (let at = 0; at < length; at++) to[target + at] = from[source + at] ?? 0;
}

/** The inputs that a net has just judged, with room for what became of its corporations. */
export function pack(net: Net): Float32Array {
  const length = eachRun(net.players, net.corporations, () => undefined);
  const floats = new Float32Array(length + net.corporations * OUTPUTS.corporation);
  eachRun(net.players, net.corporations, (inNet, packed, count) => copy(net.floats, inNet, floats, packed, count));
  return floats;
}

/** Has the net judge a position of an episode. Returns where the fates of its corporations start. */
export function replay(net: Net, episode: Episode, position: number): number {
  const [start, rows] = [episode.starts[position] ?? 0, episode.corporations[position] ?? 0];
  const length = eachRun(episode.players, rows, (inNet, packed, count) =>
    copy(episode.floats, start + packed, net.floats, inNet, count),
  );
  net.forward(episode.players, rows);
  return start + length;
}

import { fromBase64 } from '@exodus/bytes/base64.js';
import { ADD, kernelFor, REPLACE, type Kernel } from './kernel.ts';
import { LAYOUT, MOST, type Matrix } from './layout.ts';

/** What `npm run train` writes. */
export interface Weights {
  /** The title that they were learned in. */
  readonly title: string;
  readonly generation: number;
  readonly games: number;
  readonly cpuSeconds: number;
  /** Little-endian 32-bit floats, in base 64. */
  readonly floats: string;
}

export const floatsOf = (base64: string): Float32Array => new Float32Array(fromBase64(base64).slice().buffer);

/** How much one corporation adds to the sum over all of them. */
const A_CORPORATION = 1 / 8;

/** A small neural net. Its inputs are written into `floats`, and its outputs read there, where the layout says. */
export class Net {
  readonly kernel: Kernel;
  readonly floats: Float32Array;
  players = 0;
  corporations = 0;

  /** `spare` floats follow the layout's. */
  constructor(weights: Float32Array, spare = 0) {
    const { ones, overCorporations } = LAYOUT.constants;
    this.kernel = kernelFor(LAYOUT.ends.all + spare);
    this.floats = this.kernel.floats;
    this.floats.fill(1, ones.start, ones.start + MOST.corporations);
    this.floats.fill(A_CORPORATION, overCorporations.start, overCorporations.start + MOST.corporations);
    this.load(weights);
  }

  load(weights: Float32Array): void {
    if (weights.length !== LAYOUT.ends.weights)
      throw new Error(`The net has ${LAYOUT.ends.weights} weights, and was given ${weights.length}.`);
    this.floats.set(weights);
  }

  rowsOf({ rows }: Matrix): number {
    return typeof rows === 'number' ? rows : rows === 'players' ? this.players : this.corporations;
  }

  forward(players: number, corporations: number): void {
    const { multiply, multiplyTransposed } = this.kernel;
    const { start } = LAYOUT.constants.overPlayers;
    if (players !== this.players) this.floats.fill(1 / players, start, start + players);
    this.players = players;
    this.corporations = corporations;
    for (const { out, left, right, isTransposed, isFirst, rectifies } of LAYOUT.products) {
      const [o, a, b] = [out.start, left.start, right.start];
      const rows = this.rowsOf(out);
      const inner = this.rowsOf(right);
      const width = right.columns;
      const keep = isFirst ? REPLACE : ADD;
      if (isTransposed) multiplyTransposed(o, a, b, rows, inner, width, keep);
      else multiply(o, a, b, rows, inner, width, left.columns, 1, keep, rectifies ? 0 : -Infinity);
    }
  }
}

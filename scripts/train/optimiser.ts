import { EigenvalueDecomposition, Matrix as Table } from 'ml-matrix';
import { ADD, kernelFor, REPLACE } from '../../src/bots/net/kernel.ts';
import { LAYOUT, type Matrix } from '../../src/bots/net/layout.ts';

/**
 * The decay keeps the net smooth, which is what tells two close moves apart. Each target inherits it from the next,
 * though: at 1.5 the net forgets all that lies more than a few rounds ahead.
 */
const SOAP = { momentum: 0.9, spread: 0.995, damping: 0.1, decay: 0.2 };
/** The steps that only watch the slopes, before the axes are first found. */
const SETTLING = 20;
/** The axes are found again after so many steps. Each time, the earlier slopes count half. */
const REFRESH = 200;

/** One matrix of weights, with its places in the optimiser's memory. */
class Block {
  readonly start: number;
  readonly rows: number;
  readonly columns: number;
  /** The running means of the slopes and of their squares, along the axes. */
  readonly mean: number;
  readonly square: number;
  /** For its rows and its columns: how their slopes vary together, and the axes along which they do not. */
  readonly sides: readonly [Side, Side];

  constructor({ start, rows, columns }: Matrix, take: (floats: number) => number) {
    this.start = start;
    this.rows = Number(rows);
    this.columns = columns;
    this.mean = take(this.rows * columns);
    this.square = take(this.rows * columns);
    const side = (size: number) => ({ size, spread: take(size ** 2), axes: take(size ** 2), back: take(size ** 2) });
    this.sides = [side(this.rows), side(columns)];
  }
}

interface Side {
  readonly size: number;
  readonly spread: number;
  /** A column for each axis, and the same transposed. */
  readonly axes: number;
  readonly back: number;
}

/**
 * SOAP (Vyas and others, 2024): AdamW along the principal axes of each matrix's slopes. The inputs are closely bound to
 * each other, and two moves differ in just the directions that plain Adam is slowest to learn.
 */
export class Optimiser {
  private readonly blocks: readonly Block[];
  private readonly kernel;
  /** Room for one matrix each. */
  private readonly work: number;
  private readonly half: number;
  private steps = 0;

  constructor() {
    let end = 0;
    const take = (floats: number) => (end += floats) - floats;
    this.blocks = LAYOUT.weights.map((matrix) => new Block(matrix, take));
    const largest = Math.max(...this.blocks.map(({ rows, columns }) => rows * columns));
    this.work = take(largest);
    this.half = take(largest);
    this.kernel = kernelFor(end);
  }

  /** Moves the weights one step down their slopes. */
  descend(weights: Float32Array, slopes: Float32Array, rate: number): void {
    const { floats } = this.kernel;
    const { work } = this;
    const steps = ++this.steps;
    const unbiased = 1 / (1 - SOAP.spread ** (1 + steps - SETTLING));
    for (const block of this.blocks) {
      const { start, mean, square } = block;
      const count = block.rows * block.columns;
      floats.set(slopes.subarray(start, start + count), work);
      this.noteSpread(block);
      if (steps % REFRESH === 0 || steps === SETTLING) this.findAxes(block);
      if (steps < SETTLING) continue;
      this.turn(block, work, 'onto');
      let total = 0;
      for (let at = 0; at < count; at++) {
        const slope = floats[work + at] ?? 0;
        floats[mean + at] = SOAP.momentum * (floats[mean + at] ?? 0) + (1 - SOAP.momentum) * slope;
        total += floats[square + at] = SOAP.spread * (floats[square + at] ?? 0) + (1 - SOAP.spread) * slope * slope;
      }
      // Along an axis that the games hardly touch, a slope is mostly noise.
      const least = SOAP.damping * Math.sqrt((total * unbiased) / count) + 1e-12;
      for (let at = 0; at < count; at++)
        floats[work + at] = (floats[mean + at] ?? 0) / (Math.sqrt((floats[square + at] ?? 0) * unbiased) + least);
      this.turn(block, work, 'back');
      for (let at = 0; at < count; at++)
        weights[start + at] = (weights[start + at] ?? 0) * (1 - rate * SOAP.decay) - rate * (floats[work + at] ?? 0);
    }
  }

  private noteSpread({ rows, columns, sides: [down, across] }: Block): void {
    const { kernel, work: slopes } = this;
    kernel.multiplyTransposed(down.spread, slopes, slopes, rows, rows, columns, ADD);
    kernel.multiply(across.spread, slopes, slopes, columns, rows, columns, 1, columns, ADD);
  }

  /** Turns a matrix in place, onto the block's axes or back from them. */
  private turn({ rows, columns, sides: [down, across] }: Block, matrix: number, way: 'onto' | 'back'): void {
    const [left, right] = way === 'onto' ? [down.back, across.axes] : [down.axes, across.back];
    this.kernel.multiply(this.half, left, matrix, rows, rows, columns, rows, 1, REPLACE);
    this.kernel.multiply(matrix, this.half, right, rows, columns, columns, columns, 1, REPLACE);
  }

  /** They come in the order of their spread, so the mean squares still roughly fit them. */
  private findAxes(block: Block): void {
    const { floats } = this.kernel;
    this.turn(block, block.mean, 'back');
    for (const { size, spread, axes, back } of block.sides) {
      const spreads = floats.subarray(spread, spread + size ** 2);
      const { eigenvectorMatrix } = new EigenvalueDecomposition(Table.from1DArray(size, size, [...spreads]), {
        assumeSymmetric: true,
      });
      floats.set(eigenvectorMatrix.to1DArray(), axes);
      floats.set(eigenvectorMatrix.transpose().to1DArray(), back);
      spreads.forEach((value, at) => (spreads[at] = value / 2));
    }
    this.turn(block, block.mean, 'onto');
  }
}

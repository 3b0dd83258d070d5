import { ADD, FLOAT } from '../../src/bots/net/kernel.ts';
import { LAYOUT, type Matrix, type Product } from '../../src/bots/net/layout.ts';
import type { Net } from '../../src/bots/net/net.ts';

const { ends } = LAYOUT;

/** A net that learns has a second layout after the first: the slope of the loss for each float. */
export const SLOPES = ends.all;

const BACKWARDS = LAYOUT.products.toReversed();
const isInput = ({ start }: Matrix) => start >= ends.weights && start < ends.inputs;

/** The outputs are too narrow for the kernel. */
function throughOutput(net: Net, { out, left, right }: Product): void {
  const { floats } = net;
  for (let row = 0; row < net.rowsOf(out); row++) {
    for (let column = 0; column < out.columns; column++) {
      const slope = floats[SLOPES + out.start + row * out.columns + column] ?? 0;
      const x = left.start + row * left.columns;
      const w = right.start + column * right.columns;
      for (let at = 0; at < left.columns; at++) {
        floats[SLOPES + w + at] = (floats[SLOPES + w + at] ?? 0) + slope * (floats[x + at] ?? 0);
        floats[SLOPES + x + at] = (floats[SLOPES + x + at] ?? 0) + slope * (floats[w + at] ?? 0);
      }
    }
  }
}

/** Forgets the slopes of the last position. Those of the weights add up over a batch. */
export function clearSlopes({ floats }: Net): void {
  floats.fill(0, SLOPES + ends.inputs, SLOPES + ends.all);
}

/** Carries the slopes of the outputs back to the weights. */
export function backward(net: Net): void {
  const { floats, kernel } = net;
  for (const product of BACKWARDS) {
    const { out, left, right } = product;
    const [rows, inner, width] = [net.rowsOf(out), net.rowsOf(right), right.columns * FLOAT];
    if (product.rectifies) {
      for (let at = out.start, end = at + rows * out.columns; at < end; at++)
        floats[SLOPES + at] = (floats[SLOPES + at] ?? 0) * Number(floats[at] !== 0);
    }
    if (product.isTransposed) {
      throughOutput(net, product);
      continue;
    }
    const slopes = (SLOPES + out.start) * FLOAT;
    const [a, b] = [left.start * FLOAT, right.start * FLOAT];
    kernel.multiply(SLOPES * FLOAT + b, a, slopes, inner, rows, width, FLOAT, left.columns * FLOAT, ADD, -Infinity);
    if (!isInput(left)) kernel.multiplyTransposed(SLOPES * FLOAT + a, slopes, b, rows, inner, width, ADD);
  }
}

import { ADD } from '../../src/bots/net/kernel.ts';
import { LAYOUT, type Matrix } from '../../src/bots/net/layout.ts';
import type { Net } from '../../src/bots/net/net.ts';

const { ends } = LAYOUT;

/** A net that learns has a second layout after the first: the slope of the loss for each float. */
export const SLOPES = ends.all;

const BACKWARDS = LAYOUT.products.toReversed();
const isInput = ({ start }: Matrix) => start >= ends.weights && start < ends.inputs;

/** Forgets the slopes of the last position. Those of the weights add up over a batch. */
export function clearSlopes({ floats }: Net): void {
  floats.fill(0, SLOPES + ends.inputs, SLOPES + ends.all);
}

/** Carries the slopes of the outputs back to the weights. */
export function backward(net: Net): void {
  const { floats } = net;
  const { multiply, multiplyTransposed } = net.kernel;
  for (const { out, left, right, isTransposed, rectifies } of BACKWARDS) {
    const [rows, inner, slopes] = [net.rowsOf(out), net.rowsOf(right), SLOPES + out.start];
    const width = right.columns;
    if (rectifies) {
      for (let at = out.start, end = at + rows * out.columns; at < end; at++)
        floats[SLOPES + at] = (floats[SLOPES + at] ?? 0) * Number(floats[at] !== 0);
    }
    if (isTransposed) multiply(SLOPES + right.start, slopes, left.start, inner, rows, width, 1, out.columns, ADD);
    else multiply(SLOPES + right.start, left.start, slopes, inner, rows, width, 1, left.columns, ADD);
    if (isInput(left)) continue;
    const earlier = SLOPES + left.start;
    if (isTransposed) multiply(earlier, slopes, right.start, rows, inner, width, out.columns, 1, ADD);
    else multiplyTransposed(earlier, slopes, right.start, rows, inner, width, ADD);
  }
}

import { fromBase64 } from '@exodus/bytes/base64.js';
import code from './kernel.json' with { type: 'json' };

/** The functions of `kernel.wat`, and the memory that they work in. Here places and widths are in floats. */
export interface Kernel {
  readonly floats: Float32Array;
  readonly multiply: (
    out: number,
    a: number,
    b: number,
    rows: number,
    inner: number,
    width: number,
    down: number,
    across: number,
    keep: number,
    floor?: number,
  ) => void;
  readonly multiplyTransposed: (
    out: number,
    a: number,
    b: number,
    rows: number,
    count: number,
    width: number,
    keep: number,
  ) => void;
}

/** The bytes of a float. */
const FLOAT = 4;
/** Whether a product is added to what is there, or takes its place. */
export const [ADD, REPLACE] = [-1, 0];

const PAGE = 65_536;
/** The bytes in which it lists one row. */
const SCRATCH = 4096;
let compiled: WebAssembly.Module | undefined;

export function kernelFor(floats: number): Kernel {
  compiled ??= new WebAssembly.Module(fromBase64(code.wasm));
  const scratch = floats * FLOAT;
  const memory = new WebAssembly.Memory({ initial: Math.ceil((scratch + SCRATCH) / PAGE) });
  const { exports } = new WebAssembly.Instance(compiled, { net: { memory, scratch } });
  const { multiply, multiplyTransposed } = exports as Omit<Kernel, 'floats'>;
  return {
    floats: new Float32Array(memory.buffer),
    multiply: (out, a, b, rows, inner, width, down, across, keep, floor = -Infinity) =>
      multiply(
        out * FLOAT,
        a * FLOAT,
        b * FLOAT,
        rows,
        inner,
        width * FLOAT,
        down * FLOAT,
        across * FLOAT,
        keep,
        floor,
      ),
    multiplyTransposed: (out, a, b, rows, count, width, keep) =>
      multiplyTransposed(out * FLOAT, a * FLOAT, b * FLOAT, rows, count, width * FLOAT, keep),
  };
}

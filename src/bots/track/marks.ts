import type { Face } from '../../engine/index.ts';

// A mark is something that a route may use only once: a crossing (even) or a stop (odd).

export const crossingMark = (port: number, facing: number): number => Math.min(port, facing) << 1;

/** The cities of one place share a mark. */
export const stopMark = (hex: number, face: Face, index: number): number =>
  (((hex << 3) | (face.stops[index]?.group === undefined ? index : 7)) << 1) | 1;

export const isCrossing = (mark: number): boolean => (mark & 1) === 0;

/** The marks of a line of track, last first. Lines that begin alike share their beginning. */
export interface Trail {
  readonly mark: number;
  readonly before: Trail | undefined;
}

/** A table of numbers by small key that is emptied in no time. The walks that use it run thousands of times a move. */
export class ScratchTable {
  private values = new Float32Array(0);
  private written = new Float64Array(0);
  private age = 1;

  wipe(size: number): this {
    if (size > this.values.length) [this.values, this.written] = [new Float32Array(size), new Float64Array(size)];
    this.age++;
    return this;
  }

  has(key: number): boolean {
    return this.written[key] === this.age;
  }

  add(key: number): void {
    this.written[key] = this.age;
  }

  remove(key: number): void {
    this.written[key] = 0;
  }

  /** Writes a value unless the key has one as good. */
  improve(key: number, value: number): boolean {
    if (this.has(key) && (this.values[key] ?? 0) >= value - 0.01) return false;
    this.add(key);
    this.values[key] = value;
    return true;
  }

  meets(trail: Trail | undefined): boolean {
    for (let at = trail; at; at = at.before) if (this.has(at.mark)) return true;
    return false;
  }
}

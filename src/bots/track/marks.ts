import type { Face } from '../../engine/index.ts';

// A mark is something that a route may use only once: a crossing (even) or a stop (odd).
// What the walks make by the million is of a class. With an object literal, V8 would see some of them last and make
// them all in its old space, where the rest would pile up.

export const crossingMark = (port: number, facing: number): number => (port < facing ? port : facing) << 1;

/** The cities of one place share a mark. */
export const stopMark = (hex: number, face: Face, index: number): number =>
  (((hex << 3) | (face.stops[index]?.group === undefined ? index : 7)) << 1) | 1;

export const isCrossing = (mark: number): boolean => (mark & 1) === 0;

export const hexOfStop = (mark: number): number => mark >> 4;

/** The marks of a line of track, last first. Lines that begin alike share their beginning. */
export interface Trail {
  readonly mark: number;
  readonly before: Trail | undefined;
}

/** A table of numbers by small key that is emptied in no time. The walks that use it run thousands of times a move. */
export class ScratchTable {
  private values = new Float32Array(0);
  private written = new Int32Array(0);
  private age = 1;

  wipe(size: number): this {
    if (size > this.values.length || ++this.age === 2 ** 30) {
      const length = Math.max(size, this.values.length);
      [this.values, this.written, this.age] = [new Float32Array(length), new Int32Array(length), 1];
    }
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

  get(key: number): number {
    return this.has(key) ? (this.values[key] ?? 0) : -Infinity;
  }

  set(key: number, value: number): void {
    this.add(key);
    this.values[key] = value;
  }

  /** Writes a value unless the key has one as good. */
  improve(key: number, value: number): boolean {
    if (this.get(key) >= value - 0.01) return false;
    this.set(key, value);
    return true;
  }

  /** Adds the crossings of a line, which no other train may then use. */
  take(trail: Trail | undefined): void {
    for (let at = trail; at; at = at.before) if (isCrossing(at.mark)) this.add(at.mark);
  }
}

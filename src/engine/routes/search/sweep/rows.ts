/** A copy with room for at least that many numbers. */
export function grown(numbers: Int32Array, length: number): Int32Array {
  if (length <= numbers.length) return numbers;
  const larger = new Int32Array(Math.max(length, 2 * numbers.length));
  larger.set(numbers);
  return larger;
}

/** A set of rows of integers, all of one width, numbered in the order in which they came. */
export class Rows {
  size = 0;
  private cells: Int32Array = new Int32Array(16);
  /** An open-addressed hash table of row numbers, each plus 1. */
  private table = new Int32Array(16);

  constructor(private readonly width: number) {}

  /** The number of a row, which is added if it is new. */
  add(row: Int32Array): number {
    const { width, table, cells } = this;
    const mask = table.length - 1;
    let slot = this.hash(row, 0) & mask;
    for (let entry = table[slot] ?? 0; entry !== 0; entry = table[(slot = (slot + 1) & mask)] ?? 0) {
      const start = (entry - 1) * width;
      let same = 0;
      while (same < width && cells[start + same] === row[same]) same++;
      if (same === width) return entry - 1;
    }
    if ((this.size + 1) * width > cells.length) this.cells = grown(cells, (this.size + 1) * width);
    for (let i = 0; i < width; i++) this.cells[this.size * width + i] = row[i] ?? 0;
    table[slot] = ++this.size;
    if (2 * this.size > table.length) this.rehash();
    return this.size - 1;
  }

  at(index: number, column: number): number {
    return this.cells[index * this.width + column] ?? 0;
  }

  read(index: number, into: Int32Array): void {
    for (let i = 0; i < this.width; i++) into[i] = this.cells[index * this.width + i] ?? 0;
  }

  clear(): void {
    // A table that has become far too large would take longer to wipe than to use.
    if (this.table.length > 16 * (this.size + 16)) this.table = new Int32Array(this.table.length / 4);
    else this.table.fill(0);
    this.size = 0;
  }

  private hash(cells: Int32Array, start: number): number {
    let hash = 0;
    for (let i = 0; i < this.width; i++) {
      hash = Math.imul(hash ^ (cells[start + i] ?? 0), 0x9e3779b1);
      hash ^= hash >>> 15;
    }
    return hash;
  }

  private rehash(): void {
    const table = (this.table = new Int32Array(2 * this.table.length));
    const mask = table.length - 1;
    for (let index = 0; index < this.size; index++) {
      let slot = this.hash(this.cells, index * this.width) & mask;
      while (table[slot] !== 0) slot = (slot + 1) & mask;
      table[slot] = index + 1;
    }
  }
}

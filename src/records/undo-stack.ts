/** Works out which moves of an append-only log are live. Each has a place, and places rise. */
export class UndoStack<T> {
  /** The live moves, and after them the undone ones that a redo could bring back. */
  private readonly moves: { readonly place: number; readonly move: T }[] = [];
  private liveCount = 0;
  private readonly countsBeforeUndo: number[] = [];

  add(place: number, move: T): void {
    if (this.countsBeforeUndo.length > 0) {
      this.moves.length = this.liveCount;
      this.countsBeforeUndo.length = 0;
    }
    this.liveCount = this.moves.push({ place, move });
  }

  undoLast(): void {
    this.countsBeforeUndo.push(this.liveCount);
    this.liveCount = Math.max(0, this.liveCount - 1);
  }

  /** Takes back every live move after a place. */
  undoTo(place: number): void {
    this.countsBeforeUndo.push(this.liveCount);
    let low = 0;
    while (low < this.liveCount) {
      const middle = (low + this.liveCount) >> 1;
      if ((this.moves[middle]?.place ?? place) <= place) low = middle + 1;
      else this.liveCount = middle;
    }
  }

  get canRedo(): boolean {
    return this.countsBeforeUndo.length > 0;
  }

  redo(): void {
    this.liveCount = this.countsBeforeUndo.pop() ?? this.liveCount;
  }

  /** What redoing every undo would bring back. */
  get undone(): T[] {
    return this.moves.slice(this.liveCount).map(({ move }) => move);
  }

  get live(): T[] {
    return this.moves.slice(0, this.liveCount).map(({ move }) => move);
  }
}

export const EDGES = [0, 1, 2, 3, 4, 5] as const;

/** A set of a hex's edges: bit `e` stands for edge `e`. */
export type EdgeSet = number;

export const ALL_EDGES: EdgeSet = 0b111111;

export const edgeSet = (edges: readonly number[]): EdgeSet => edges.reduce((set, edge) => set | (1 << edge), 0);

export const hasEdge = (set: EdgeSet, edge: number): boolean => (set & (1 << edge)) !== 0;

export const includesEdges = (set: EdgeSet, part: EdgeSet): boolean => (set & part) === part;

export const edgesOf = (set: EdgeSet): number[] => EDGES.filter((edge) => hasEdge(set, edge));

export const countEdges = (set: EdgeSet): number => (set === 0 ? 0 : 1 + countEdges(set & (set - 1)));

/** The lowest edge of a set, or -1. */
export const firstEdge = (set: EdgeSet): number => 31 - Math.clz32(set & -set);

/** C1.3: the neighbour's edge that this one touches. */
export const opposite = (edge: number): number => (edge + 3) % 6;

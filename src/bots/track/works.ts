import { hasEdge, type Face } from '../../engine/index.ts';
import { JUDGEMENT } from './judgement.ts';
import { waysFrom, type Link } from './openings.ts';
import type { TrialBoard } from './trial-board.ts';

/** The tiles that a line still needs, the farthest first. The sums include those `before`. */
export class Works {
  readonly hex: number;
  readonly link: Link;
  readonly before: Works | undefined;
  readonly nearest: Works | undefined;
  readonly tiles: number;
  readonly turns: number;
  readonly cost: number;

  /** Adds a link to those before. `yellow` is the part of a turn that a yellow tile takes. */
  constructor(board: TrialBoard, before: Works | undefined, hex: number, link: Link, yellow: number) {
    const turns = link.tiles - (link.color < link.tiles ? 1 - yellow : 0);
    this.hex = hex;
    this.link = link;
    this.before = before;
    this.nearest = before?.nearest ?? before;
    this.tiles = (before?.tiles ?? 0) + link.tiles;
    this.turns = (before?.turns ?? 0) + turns + (board.mustWait(hex, link) ? JUDGEMENT.wait : 0);
    this.cost = (before?.cost ?? 0) + link.cost;
  }
}

/** The part of some works that lies on a hex. */
export function worksOn(works: Works | undefined, hex: number): Works | undefined {
  let at = works;
  while (at && at.hex !== hex) at = at.before;
  return at;
}

/** Whether a tile does a part of some works. */
export function advances(works: Works, hex: number, face: Face): boolean {
  const link = worksOn(works, hex)?.link;
  if (!link) return false;
  return link.tiles > 1 ? link.starts.includes(face) : hasEdge(waysFrom(face, link.from), link.to);
}

/** Answers a question as if the works were done. */
export const withWorks = <T>(board: TrialBoard, works: Works | undefined, question: () => T): T =>
  works
    ? board.withTile(board.hex(works.hex), works.link.face, () => withWorks(board, works.before, question))
    : question();

/** The links by which a new tile would let trains leave a station by another edge. */
export function linksFrom(board: TrialBoard, hex: number, city: number): Link[] {
  const face = board.face(hex);
  const exits = face.stopExits[city] ?? 0;
  const links: Link[] = [];
  for (let edge = 0; edge < 6; edge++) {
    if (hasEdge(face.exits, edge)) continue;
    const leadsIn = ({ to }: Link) => (exits === 0 ? to === edge : hasEdge(exits, to));
    const link = board.opening((hex << 3) | edge)?.links.find(leadsIn);
    const supplied = link && board.supplied(link);
    if (supplied) links.push(supplied);
  }
  return links;
}

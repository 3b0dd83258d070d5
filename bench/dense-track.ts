import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { changeContents, mapOf } from '../src/engine/board/board.ts';
import { EDGES, hasEdge, opposite } from '../src/engine/board/edges.ts';
import type { Face } from '../src/engine/board/face.ts';
import { colorRank, fitsOn } from '../src/engine/board/fit.ts';
import type { GameMap, Hex } from '../src/engine/board/map.ts';
import { revenueAt, type Color } from '../src/engine/board/notation.ts';
import type { Game } from '../src/engine/game/state.ts';
import { phaseOf } from '../src/engine/game/lookup.ts';
import { must } from '../src/engine/must.ts';

export interface Dice {
  below(limit: number): number;
  pick<T>(items: readonly T[]): T;
}

export function diceOf(seed: number): Dice {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const below = (limit: number) => uniformInt(generator, 0, limit - 1);
  return { below, pick: (items) => must(items[below(items.length)]) };
}

/** In hexes. */
export function distance(map: GameMap, one: Hex, other: Hex): number {
  const [x, y] = [Math.abs(one.x - other.x), Math.abs(one.y - other.y)];
  const [rows, along] = map.layout === 'pointy' ? [y, x] : [x, y];
  return rows + Math.max(0, (along - rows) / 2);
}

/** All that a hex can come to show by legal upgrades. */
function facesFor(map: GameMap, hex: Hex, newest: Color): Face[] {
  const faces = new Set([hex.printed]);
  for (const face of faces) {
    if (colorRank(face.color) < colorRank(newest)) for (const fit of fitsOn(map, hex, face)) faces.add(fit.face);
  }
  return [...faces];
}

export interface TrackPlan {
  readonly hexes: readonly Hex[];
  /** Tries for each hex. */
  readonly effort: number;
  /** What a joined crossing of this hex is worth. Where that is more, the scarce tiles gather. */
  readonly weight?: (hex: Hex) => number;
}

const HOTTEST = 0.9;
const COLDEST = 0.08;
/** What a dollar of a stop's revenue is worth, against a crossing. */
const DOLLAR = 0.01;

/** Lays tiles from the supply so that track joins at as many crossings as can be found, by simulated annealing. */
export function layDenseTrack(game: Game, { hexes, effort, weight = () => 1 }: TrackPlan, dice: Dice): void {
  const map = mapOf(game);
  const { color } = phaseOf(game);
  const options = new Map(hexes.map((hex) => [hex, facesFor(map, hex, color)]));
  const shown = map.hexes.map((hex) => hex.printed);
  const weights = map.hexes.map(weight);
  const faceOf = (hex: Hex) => must(shown[hex.index]);
  const holders = new Map(map.tiles.map((tile) => [tile.id as string | null, new Set<Hex>()]));

  function worth(hex: Hex): number {
    let sum = faceOf(hex).stops.reduce((total, stop) => total + DOLLAR * revenueAt(stop.revenue, color), 0);
    for (const edge of EDGES) {
      const neighbor = hex.neighbors[edge];
      if (neighbor && hasEdge(faceOf(hex).exits, edge) && hasEdge(faceOf(neighbor).exits, opposite(edge))) {
        sum += (must(weights[hex.index]) + must(weights[neighbor.index])) / 2;
      }
    }
    return sum;
  }

  /** Returns the gain. */
  function show(hex: Hex, face: Face): number {
    const before = worth(hex);
    holders.get(faceOf(hex).tile)?.delete(hex);
    holders.get(face.tile)?.add(hex);
    shown[hex.index] = face;
    return worth(hex) - before;
  }

  const inSupply = ({ tile }: Face) => tile === null || must(holders.get(tile)).size < must(map.findTile(tile)).count;
  const anyFace = (hex: Hex) => dice.pick(must(options.get(hex)));

  const tries = effort * hexes.length;
  for (let attempt = 0; attempt < tries; attempt++) {
    const hex = dice.pick(hexes);
    const [old, face] = [faceOf(hex), anyFace(hex)];
    let gain = show(hex, hex.printed);
    // A tile that has run out is taken from another hex.
    const donor = inSupply(face) ? undefined : dice.pick([...must(holders.get(face.tile))]);
    const donated = donor && faceOf(donor);
    if (donor) gain += show(donor, donor.printed);
    gain += show(hex, face);
    const replacement = donor && anyFace(donor);
    if (donor && replacement && inSupply(replacement)) gain += show(donor, replacement);
    const temperature = HOTTEST * (COLDEST / HOTTEST) ** (attempt / tries);
    if (dice.below(1_000_000) < 1_000_000 * Math.exp(gain / temperature)) continue;
    show(hex, old);
    if (donor && donated) show(donor, donated);
  }
  for (const hex of hexes) changeContents(game, hex, { tile: faceOf(hex).tile, rotation: faceOf(hex).rotation });
}

import {
  cardOf,
  charterOf,
  colorRank,
  contentsAt,
  fitOf,
  hexOf,
  isPlayer,
  mayPass,
  must,
  networkOf,
  phaseOf,
  revenueAt,
} from '../../engine/index.ts';
import type { Color, Corporation, Face, Game, GameMap, Hex, HexContents, HexId, Station } from '../../engine/index.ts';
import { knowledgeOf, type Knowledge } from '../knowledge.ts';
import { openingsOn, type Opening, type Openings } from './openings.ts';

/** A city from which the corporation's routes start. */
export interface Origin {
  readonly hex: number;
  readonly city: number;
  readonly kind: Station['kind'];
}

/** The hexes on which a private keeps everybody from building. */
export const blockedHexes = (game: Game): HexId[] =>
  game.companies.flatMap(({ id, owner }) => (isPlayer(owner) ? (cardOf(game, id).blocks ?? []) : []));

/** Before its first turn a corporation is traced from where its stations will go. */
function originsOf(game: Game, corporation: Corporation): Origin[] {
  const { id } = corporation;
  const placed = networkOf(game).stationsOf(id);
  if (placed.length > 0) return placed.map(({ hex, station: { city, kind } }) => ({ hex: hex.index, city, kind }));
  const { home } = charterOf(game, id);
  const hex = hexOf(game, home.hex);
  const city = contentsAt(game.board, hex).reservations.find((kept) => kept.corporation === id)?.city ?? 0;
  return [{ hex: hex.index, city, kind: 'home' }, ...(knowledgeOf(game).firstStations?.(game, corporation) ?? [])];
}

/** The board as one corporation sees it, on which a tile or a station can be tried. Hexes go by their index. */
export class TrialBoard {
  readonly corporation: Corporation;
  readonly map: GameMap;
  /** By port, the neighbour's port that it touches. */
  readonly facing: Int16Array;
  readonly faces: Face[];
  readonly knowledge: Knowledge;
  origins: readonly Origin[];

  private readonly contents: HexContents[];
  private readonly laid: readonly number[];
  private readonly color: Color;
  private readonly newest: number;
  private readonly blocked: readonly HexId[];
  private readonly openings: (Openings | undefined)[];

  constructor(game: Game, corporation: Corporation) {
    const { map, facing, faces } = networkOf(game);
    this.corporation = corporation;
    this.map = map;
    this.facing = facing;
    this.faces = faces.slice();
    this.contents = game.board.sites.slice();
    this.laid = game.board.laid;
    this.origins = originsOf(game, corporation);
    this.color = phaseOf(game).color;
    this.newest = colorRank(this.color);
    this.blocked = blockedHexes(game);
    this.knowledge = knowledgeOf(game);
    this.openings = new Array<Openings | undefined>(faces.length);
  }

  hex = (index: number): Hex => must(this.map.hexes[index]);

  face = (hex: number): Face => must(this.faces[hex]);

  revenue(hex: number, index: number, face = this.face(hex)): number {
    const stop = face.stops[index];
    if (!stop) return 0;
    return (
      revenueAt(stop.revenue, this.color) + (this.knowledge.stopBonus?.(this.corporation, this.hex(hex), stop) ?? 0)
    );
  }

  mayPass(hex: number, stop: number): boolean {
    return mayPass(this.face(hex), must(this.contents[hex]), stop, this.corporation.id);
  }

  /** What a new tile could do at a port, if one is left and will be allowed before long. */
  opening(port: number): Opening | undefined {
    const hex = port >> 3;
    const opening = (this.openings[hex] ??= openingsOn(this.map, this.hex(hex), this.face(hex)))[port & 7];
    if (!opening || opening.color > this.newest + 1) return undefined;
    for (const tile of opening.tiles) if ((this.laid[tile] ?? 0) < (this.map.tiles[tile]?.count ?? 0)) return opening;
    return undefined;
  }

  /** How many turns an opening is worth: more where it must wait for a phase or a private, or is an upgrade. */
  delay(port: number, { color }: Opening): number {
    if (color > this.newest || (this.blocked.length > 0 && this.blocked.includes(this.hex(port >> 3).id))) return 3;
    return color > 0 ? 2 : 1;
  }

  /** Answers a question as if a hex showed another face. */
  withTile<T>(hex: Hex, face: Face, question: () => T): T {
    const [old, contents] = [this.face(hex.index), must(this.contents[hex.index])];
    if (contents.stations.length === 0 || old.stops.length + face.stops.length <= 2) {
      return this.changed(hex.index, face, contents, this.origins, question);
    }
    const { cities } = fitOf(this.map, hex, old, must(this.map.findTile(must(face.tile))), face);
    const moved = <P extends { city: number }>(place: P): P => ({ ...place, city: cities[place.city] ?? 0 });
    const origins = this.origins.map((origin) => (origin.hex === hex.index ? moved(origin) : origin));
    return this.changed(hex.index, face, { ...contents, stations: contents.stations.map(moved) }, origins, question);
  }

  /** Answers a question as if some corporation had a station in a city. */
  withStation<T>(hex: Hex, city: number, corporation: string, question: () => T): T {
    const contents = must(this.contents[hex.index]);
    const stations = [...contents.stations, { corporation, city, kind: 'ordinary' } as const];
    const own: Origin[] = corporation === this.corporation.id ? [{ hex: hex.index, city, kind: 'ordinary' }] : [];
    return this.changed(
      hex.index,
      this.face(hex.index),
      { ...contents, stations },
      [...this.origins, ...own],
      question,
    );
  }

  private changed<T>(hex: number, face: Face, contents: HexContents, origins: readonly Origin[], question: () => T): T {
    const before = [this.face(hex), must(this.contents[hex]), this.origins, this.openings[hex]] as const;
    this.faces[hex] = face;
    this.contents[hex] = contents;
    this.origins = origins;
    this.openings[hex] = undefined;
    const answer = question();
    [this.faces[hex], this.contents[hex], this.origins, this.openings[hex]] = before;
    return answer;
  }
}

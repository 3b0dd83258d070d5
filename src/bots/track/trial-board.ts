import {
  cardOf,
  charterOf,
  colorRank,
  contentsAt,
  fitOf,
  hexOf,
  isPlayer,
  mayPass,
  slotsOf,
  must,
  networkOf,
  phaseOf,
  revenueAt,
} from '../../engine/index.ts';
import type { Color, Corporation, Face, Game, GameMap, Hex, HexContents, Station } from '../../engine/index.ts';
import { knowledgeOf, type Knowledge } from '../knowledge.ts';
import { openingsOn, type Link, type Opening, type Openings } from './openings.ts';

/** A city from which the corporation's routes start. */
export interface Origin {
  readonly hex: number;
  readonly city: number;
  readonly kind: Station['kind'];
}

/** The hexes on which a private keeps everybody from building. */
const blockedHexes = (game: Game): number[] =>
  game.companies
    .flatMap(({ id, owner }) => (isPlayer(owner) ? (cardOf(game, id).blocks ?? []) : []))
    .map((id) => hexOf(game, id).index);

/** Before its first turn a corporation is traced from where its stations will go. */
export function originsOf(game: Game, corporation: Corporation): Origin[] {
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
  /** The rank of the newest colour. */
  readonly newest: number;
  origins: readonly Origin[];

  private readonly contents: HexContents[];
  private readonly laid: readonly number[];
  private readonly color: Color;
  private readonly game: Game;
  private readonly openings: Openings;
  private blocked: readonly number[] | undefined;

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
    this.game = game;
    this.knowledge = knowledgeOf(game);
    this.openings = openingsOn(map);
  }

  hex(index: number): Hex {
    return must(this.map.hexes[index]);
  }

  face(hex: number): Face {
    return must(this.faces[hex]);
  }

  revenue(hex: number, index: number, face = this.face(hex)): number {
    const stop = index < 0 ? undefined : face.stops[index];
    if (!stop) return 0;
    return (
      revenueAt(stop.revenue, this.color) + (this.knowledge.stopBonus?.(this.corporation, this.hex(hex), stop) ?? 0)
    );
  }

  mayPass(hex: number, stop: number): boolean {
    return mayPass(this.face(hex), must(this.contents[hex]), stop, this.corporation.id);
  }

  /** What new tiles could do at a port, whether or not they are to be had. */
  opening(port: number): Opening | undefined {
    return this.openings.at(port, this.face(port >> 3));
  }

  /** The link by tiles that are left, and that will be allowed before long. */
  supplied(link: Link): Link | undefined {
    if (link.color > this.newest + 1) return undefined;
    let by: Link | undefined = link;
    while (by && !(this.isLeft(by.firstTile) && this.isLeft(by.lastTile))) by = by.fallback;
    return by;
  }

  private isLeft(tile: number): boolean {
    return (this.laid[tile] ?? 0) < (this.map.tiles[tile]?.count ?? 0);
  }

  /** Whether a link must wait for a phase, or for a private to be sold. */
  mustWait(hex: number, { color }: Link): boolean {
    return color > this.newest || (this.blocked ??= blockedHexes(this.game)).includes(hex);
  }

  /** Whether the corporation's trains could go on from the stop of a link. */
  mayPassBy(hex: number, { face, from }: Link): boolean {
    const [old, contents] = [this.face(hex), must(this.contents[hex])];
    if (contents.stations.length === 0) return true;
    const [was, is] = [old.stopAt[from] ?? -1, face.stopAt[from] ?? -1];
    let filled = 0;
    for (const { city, corporation, kind } of contents.stations) {
      if (face.cities.length > 1 && city !== was) continue;
      if (corporation === this.corporation.id) return true;
      if (kind !== 'slotless') filled++;
    }
    return filled < slotsOf(face, contents, is);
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
    const before = { face: this.face(hex), contents: must(this.contents[hex]), origins: this.origins };
    this.faces[hex] = face;
    this.contents[hex] = contents;
    this.origins = origins;
    const answer = question();
    this.faces[hex] = before.face;
    this.contents[hex] = before.contents;
    this.origins = before.origins;
    return answer;
  }
}

import { titleOf } from '../../engine/index.ts';
import type { Board, Corporation, CorporationId, Game, Title } from '../../engine/index.ts';
import { rosterOf } from '../value/roster.ts';
import { earnings, EXPRESS, runOf, stopsOf, UNLIMITED, type Reach } from './earnings.ts';
import { ScratchTable } from './marks.ts';
import { survey, type Survey } from './survey.ts';
import { originsOf, TrialBoard, type Origin } from './trial-board.ts';

/** What a corporation's network is good for. `place` counts its trains from the longest, which has the best route. */
export interface Profile {
  now(reach: Reach, place: number): number;
  /** With the track that it could lay in the next few turns. */
  soon(reach: Reach, place: number): number;
  /** What that track costs, for the best route of a long train. */
  readonly terrain: number;
}

/** How many typical stops a train's route is worth. Long routes must take in towns, and are blocked more often. */
const BY_REACH = [0, 1.2, 2, 3, 4, 4.8, 5.5, 6.1, 6.6, 7.4];
const PLACES = 3;
const STEPS = 120;
const TILES = 2;
const LONG = 6;
/** The profiles that are kept for each corporation, since a search goes to and fro between boards and phases. */
const KEPT = 4;

/** The longest train of this phase and the next. */
function longestSoon(game: Game): Reach {
  let longest = 3;
  for (const { phase, sides } of rosterOf(game).piles) {
    if (phase <= game.phase + 1) longest = Math.max(longest, Math.min(UNLIMITED, sides[0].reach));
  }
  return longest;
}

const noted = new ScratchTable();

/** It depends only on the phase, the stations and the hexes that its survey saw, and holds while those stay the same. */
class SurveyedProfile implements Profile {
  readonly phase: number;
  /** The latest board for which it is known to hold. */
  board: Board;
  private readonly title: Title;
  private readonly origins: readonly Origin[];
  private readonly seen: number[] = [];
  private readonly longest: Reach;
  private readonly found: Survey;
  private cost: number | undefined;
  /** By reach and place. */
  private readonly built: (readonly number[] | undefined)[] = new Array<undefined>(EXPRESS + 1);
  private readonly planned: (readonly number[] | undefined)[] = new Array<undefined>(EXPRESS + 1);

  constructor(game: Game, corporation: Corporation) {
    const board = new TrialBoard(game, corporation);
    this.phase = game.phase;
    this.board = game.board;
    this.title = titleOf(game);
    this.origins = board.origins;
    this.longest = longestSoon(game);
    noted.wipe(board.faces.length);
    this.found = survey(board, { stops: stopsOf(this.longest), steps: STEPS, tiles: TILES }, (hex) => {
      if (noted.has(hex)) return;
      noted.add(hex);
      this.seen.push(hex);
    });
  }

  now(reach: Reach, place: number): number {
    return this.built[reach]?.[place] ?? this.earned(reach, place, false);
  }

  soon(reach: Reach, place: number): number {
    return this.planned[reach]?.[place] ?? this.earned(reach, place, true);
  }

  get terrain(): number {
    return (this.cost ??= runOf(this.found, [Math.min(LONG, this.longest)], true).reduce(
      (sum, { one, other }) => sum + (one?.terrain ?? 0) + (other?.terrain ?? 0),
      0,
    ));
  }

  holdsFor(game: Game, corporation: Corporation): boolean {
    if (game.phase !== this.phase) return false;
    const [{ sites }, known] = [game.board, this.board.sites];
    for (const hex of this.seen) if (sites[hex] !== known[hex]) return false;
    if (titleOf(game) !== this.title) return false;
    const origins = originsOf(game, corporation);
    return origins.length === this.origins.length && origins.every(({ hex }, at) => hex === this.origins[at]?.hex);
  }

  /** Only as many trains are run as are asked for. Routes longer than those that were surveyed are guessed. */
  private earned(reach: Reach, place: number, planning: boolean): number {
    const { found, longest } = this;
    if (place >= PLACES) return this.earned(reach, PLACES - 1, planning) / 2;
    if (reach === EXPRESS && place > 0) return 0;
    if (reach > longest && reach !== EXPRESS) {
      const growth = ((BY_REACH[reach] ?? 0) / (BY_REACH[longest] ?? 1)) ** 0.75;
      return growth * (planning ? this.soon(longest, place) : this.now(longest, place));
    }
    const rows = planning ? this.planned : this.built;
    const known = rows[reach]?.[place];
    return known ?? (rows[reach] = earnings(found, new Array<Reach>(place + 1).fill(reach), planning))[place] ?? 0;
  }
}

/** Latest first. */
const profiles = new Map<CorporationId, SurveyedProfile[]>();

export function profileOf(game: Game, corporation: Corporation): Profile {
  let kept = profiles.get(corporation.id);
  if (!kept) profiles.set(corporation.id, (kept = []));
  for (const profile of kept) if (profile.board === game.board && profile.phase === game.phase) return profile;
  return refresh(kept, game, corporation);
}

function refresh(kept: SurveyedProfile[], game: Game, corporation: Corporation): Profile {
  const place = kept.findIndex((each) => each.holdsFor(game, corporation));
  const profile = kept[place] ?? new SurveyedProfile(game, corporation);
  profile.board = game.board;
  if (place === 0) return profile;
  kept.splice(place < 0 ? KEPT - 1 : place, 1);
  kept.unshift(profile);
  return profile;
}

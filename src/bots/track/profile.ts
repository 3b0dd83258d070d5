import { must, type Board, type Corporation, type Game } from '../../engine/index.ts';
import { knowledgeOf } from '../knowledge.ts';
import { blockedHexes, TrialBoard } from './trial-board.ts';
import { earnings, EXPRESS, type Reach } from './earnings.ts';
import { prospectsOn } from './prospects.ts';
import { survey } from './survey.ts';
import { rosterOf } from '../value/roster.ts';

/** What a corporation's network is good for. `place` counts its trains from the longest, which has the best route. */
export interface Profile {
  now(reach: Reach, place: number): number;
  /** With the track that it could lay in the next few turns. */
  soon(reach: Reach, place: number): number;
}

/** What is left for each further train. */
const BY_PLACE = [1, 0.82, 0.6, 0.4];
const BY_REACH = [0, 1.2, 2, 3, 4, 4.8, 5.5, 6.1, 6.6, 7.4];
const PLACES = [0, 1, 2];
const SURVEYED = 6;
const HORIZON = { tiles: 3, tileConfidence: 0.8, stops: 2 };

/** How many typical stops a train's route is worth. Long routes must take in towns, and are blocked more often. */
export function typicalStops(reach: Reach, place: number): number {
  if (reach === EXPRESS) return place === 0 ? 8 : 0;
  return (BY_REACH[reach] ?? 0) * (BY_PLACE[place] ?? 0.3);
}

/** A network that has not been looked at. */
export function typicalProfile(game: Game): Profile {
  const revenue = must(knowledgeOf(game).stopRevenue[game.phase]);
  const typical = (reach: Reach, place: number) => revenue * typicalStops(reach, place);
  return { now: typical, soon: typical };
}

/** Routes longer than those of the trains on sale are guessed from the longest that is surveyed. */
function profileOn(game: Game, corporation: Corporation): Profile {
  const board = new TrialBoard(game, corporation);
  const roster = rosterOf(game);
  const longest = Math.min(SURVEYED, roster.pileAt(roster.sold(game)).sides[0].reach + 1);
  const found = survey(board, Math.max(3, longest), prospectsOn(board, HORIZON));
  const table = (planning: boolean) => {
    const rows: (readonly number[] | undefined)[] = [];
    return function earned(reach: Reach, place: number): number {
      if (reach > longest && reach > 3 && reach !== EXPRESS) {
        const known = Math.max(3, longest);
        return earned(known, place) * (typicalStops(reach, 0) / typicalStops(known, 0)) ** 0.75;
      }
      const row = (rows[reach] ??= earnings(found, reach === EXPRESS ? [reach] : PLACES.map(() => reach), planning));
      return row[place] ?? (row[2] ?? 0) / 2;
    };
  };
  return { now: table(false), soon: table(true) };
}

const profiles = new WeakMap<Board, Map<string, Profile>>();

export function profileOf(game: Game, corporation: Corporation): Profile {
  let known = profiles.get(game.board);
  if (!known) profiles.set(game.board, (known = new Map<string, Profile>()));
  const key = `${corporation.id} ${String(game.phase)} ${String(rosterOf(game).pileAt(rosterOf(game).sold(game)).start)} ${blockedHexes(game).join()}`;
  let profile = known.get(key);
  if (!profile) known.set(key, (profile = profileOn(game, corporation)));
  return profile;
}

import {
  charterOf,
  copyGame,
  corporationOf,
  decision,
  must,
  operating,
  operatingRoundOf,
  titleOf,
} from '../../engine/index.ts';
import type { Action, Choice, CorporationId, Game, PlayerId, StepName } from '../../engine/index.ts';
import { traitsOf } from '../knowledge.ts';
import { bestBy, type Option } from '../reasons.ts';
import { positionOf, ruledOptions } from '../steps.ts';
import { CARE } from '../track/lookahead.ts';
import { calendarOf } from './calendar.ts';
import { rosterOf } from './roster.ts';

// The net sees a treasury, but not the bridge or the station that it would pay for. Without this, a corporation that
// has spent its last dollar on a train pays out to the end, and never builds again.

/** The tile or the station that the operating corporation would pay for in its next turn. */
export interface Project {
  readonly corporation: CorporationId;
  readonly cost: number;
  /** What each run would gain. */
  readonly gain: number;
  /** What those runs would add to its president's lead. */
  readonly worth: number;
}

/** A treasury that pays for most tiles and stations. Dearer ones are not saved for. */
const AMPLE = 120;
/** The runs that a project must serve, and the most that are counted on. */
const [LEAST_RUNS, MOST_RUNS] = [3, 8];
/** What is believed of a gain that comes at once, and of one that needs more tiles or a longer train. */
const BELIEF: Partial<Record<Option['reason']['code'], number>> = {
  'track-earns': 0.8,
  'station-earns': 0.7,
  'track-plans': 0.45,
};

function costOf(choices: readonly Choice[], action: Action): number {
  for (const choice of choices) {
    if (choice.type === 'place-station' && action.type === choice.type) return choice.cost;
    if (choice.type === 'lay-tile' && action.type === choice.type)
      return choice.lays.find(({ hex, tile }) => hex === action.hex && tile === action.tile)?.cost ?? 0;
  }
  return 0;
}

/** Its best move in a step of another turn, with an ample treasury, if that move costs anything. */
function wishIn(game: Game, step: StepName, stake: number): Project[] {
  const draft = copyGame(game);
  draft.step = step;
  operating(draft).cash = AMPLE;
  Object.assign(operatingRoundOf(draft), { lays: [], stationPlaced: false });
  const position = positionOf(draft, must(decision(draft)));
  const choices = position.choices.filter(({ power }) => power === undefined);
  const wish = bestBy(ruledOptions({ ...position, choices, care: CARE.hasty, noise: 0 }) ?? [], ({ value }) => value);
  if (!wish) return [];
  const [cost, belief] = [costOf(choices, wish.action), BELIEF[wish.reason.code]];
  if (!belief || cost === 0) return [];
  const gain = Number(wish.reason.figures.gain);
  return [{ corporation: operating(game).id, cost, gain, worth: belief * gain * stake }];
}

/** Nothing while it has no lasting train, since that comes first, or where too few runs are left. */
export function projectOf(game: Game, player: PlayerId): Project | undefined {
  if (game.round.kind !== 'operating' || operating(game).president !== player) return undefined;
  const corporation = operating(game);
  const { toEnd, rest } = calendarOf(game);
  const runs = Math.min(MOST_RUNS, toEnd - rest);
  const isSettled = traitsOf(game, corporation).isPublic && rosterOf(game).summary(corporation).permanent > 0;
  if (!isSettled || runs < LEAST_RUNS) return undefined;
  const { id, shares } = corporation;
  const own = must(shares[player]);
  const rivals = (shares.reduce((sum, count) => sum + count, 0) - own) / (shares.length - 1);
  const stake = (runs * (own - rivals)) / charterOf(game, id).shares;
  const steps = (['track', 'station'] as const).filter((step) => titleOf(game).steps.has(step));
  return bestBy(
    steps.flatMap((step) => wishIn(game, step, stake)),
    ({ worth }) => worth,
  );
}

/** What is lost where a turn leaves the treasury short of the project. */
export const forgone = ({ corporation, cost, worth }: Project, after: Game): number =>
  !after.ending && corporationOf(after, corporation).cash < cost ? worth : 0;

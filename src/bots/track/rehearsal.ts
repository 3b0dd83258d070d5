import { copyGame, corporationOf, decision, mapOf, operating, operatingRoundOf, play } from '../../engine/index.ts';
import type { Action, Choice, Game } from '../../engine/index.ts';
import { best, ranked, type Option } from '../reasons.ts';
import { Builder } from './builder.ts';
import { CARE, DILIGENCE, type Lookahead } from './lookahead.ts';

type LayOptions = (game: Game, choices: readonly Choice[], lookahead: Lookahead) => Option[];

/** The later turns that are played through, and the most tiles that are compared. */
const [TURNS, MOST_TILES] = [3, 3];
/** A tile is compared with the best if it is worth this part of it. */
const CLOSE = 0.85;
/** What a dollar more in each run at the end counts. The others will have built too by then. */
const TRUST = 1.5;

/** The operating corporation's next track step, if nobody else moved. */
export function turnAfter(game: Game, lay: Action): Game {
  const [played, next] = [copyGame(game), copyGame(game)];
  played.events = [];
  play(played, lay);
  next.board = played.board;
  operating(next).cash = corporationOf(played, operating(game).id).cash;
  operatingRoundOf(next).lays = [];
  return next;
}

/** What its planned trains earn after a lay and a few more turns of hasty building. */
function outcomeOf(start: Game, lay: Action, lookahead: Lookahead, optionsAt: LayOptions): number {
  let game = turnAfter(start, lay);
  for (let turn = 1; turn <= Math.min(TURNS, lookahead.roundsLeft); turn++) {
    const choices = decision(game)?.choices.filter(({ power }) => power === undefined) ?? [];
    const next = best(optionsAt(game, choices, { care: CARE.hasty, roundsLeft: lookahead.roundsLeft - turn }));
    if (next?.type !== 'lay-tile') break;
    game = turnAfter(game, next);
  }
  return new Builder(game, operating(game), lookahead).current.planned;
}

/**
 * Chooses among tiles that serve the best hex about equally, by building on from each. A plan passes a hex only once,
 * so it cannot tell which of them leaves the better second way through.
 */
export function rehearsed(game: Game, options: Option[], lookahead: Lookahead, optionsAt: LayOptions): Option[] {
  const [leader, ...others] = ranked(options);
  if (leader?.action.type !== 'lay-tile' || game.step !== 'track' || lookahead.roundsLeft === 0) return options;
  const { hex, tile, rotation, power } = leader.action;
  if (power !== undefined || mapOf(game).face(tile, rotation).stops.length < DILIGENCE[lookahead.care].rehearsedStops)
    return options;
  const isClose = ({ action, value }: Option) =>
    action.type === 'lay-tile' && action.hex === hex && action.power === undefined && value > CLOSE * leader.value;
  const close = others.filter(isClose).slice(0, MOST_TILES - 1);
  if (close.length === 0) return options;
  const base = outcomeOf(game, leader.action, lookahead, optionsAt);
  return options.map((option) =>
    close.includes(option)
      ? { ...option, value: option.value + TRUST * (outcomeOf(game, option.action, lookahead, optionsAt) - base) }
      : option,
  );
}

import { seededChance } from '../../bots/chance.ts';
import { consentFor } from '../../bots/index.ts';
import { plansFor } from '../../bots/player.ts';
import type { Outset } from '../../bots/search/rollout.ts';
import { SKILLS } from '../../bots/skills.ts';
import type { Position } from '../../bots/tactics.ts';
import { endsTurn, Playout } from '../../bots/turns/playout.ts';
import { awaitedPlayer, copyGame, decision, makerOf, must } from '../../engine/index.ts';
import type { Action, ActionType, Game, PlayerId } from '../../engine/index.ts';
import { positionAfter, transitionsOf, type Story } from '../replay.ts';
import type { DecisionKind } from './findings.ts';

/** All that a player did in one step or one stock turn. It is judged as one, however many actions it took. */
export interface WholeMove {
  readonly moment: number;
  /** The position before it. */
  readonly game: Game;
  readonly player: PlayerId;
  readonly actions: readonly Action[];
}

/** Whether the move that began in one position is over in another. */
const isOver = (start: Game, now: Game): boolean =>
  endsTurn(now) ||
  now.events.some(({ type }) => type === 'round-began') ||
  now.step !== start.step ||
  awaitedPlayer(now) !== awaitedPlayer(start);

/** The actions that make up the first whole move of a line, if it gets that far. */
export function firstMoveOf(game: Game, line: readonly Action[]): Action[] | undefined {
  let now = game;
  const last = line.findIndex((action) => isOver(game, (now = positionAfter(now, action))));
  return last < 0 ? undefined : line.slice(0, last + 1);
}

/** Whether some legal actions finish the step or the stock turn in which they begin. */
export const isWholeMove = (game: Game, actions: readonly Action[]): boolean =>
  firstMoveOf(game, actions) !== undefined;

/** Every finished move of a game, but those that were automatic or made out of turn. */
export function wholeMovesOf(story: Story): WholeMove[] {
  const moves: WholeMove[] = [];
  let open: Omit<WholeMove, 'actions'> | undefined;
  for (const { moment, action, before, after } of transitionsOf(story)) {
    // A run has a yardstick of its own, so whatever came before it in its step is left out.
    if (open && isRunning(action) && !isRunning(must(story.moves[open.moment]))) open = undefined;
    if (!open) {
      const { automatic, awaited } = must(decision(before));
      if (automatic || makerOf(before, action) !== awaited) continue;
      open = { moment: moment - 1, game: before, player: awaited };
    }
    if (!isOver(open.game, after)) continue;
    if (action.type !== 'end-game') moves.push({ ...open, actions: story.moves.slice(open.moment, moment) });
    open = undefined;
  }
  return moves;
}

/** What the player of one move did next, in so many more at most, before anybody else had a say. */
export function sequelOf(story: Story, moves: readonly WholeMove[], index: number, most = 3): readonly Action[] {
  const [first, ...later] = moves.slice(index, index + 1 + most);
  const { moment, actions, player } = must(first);
  const others = later.findIndex((move) => move.player !== player);
  const last = (others < 0 ? later : later.slice(0, others)).at(-1);
  return last ? story.moves.slice(moment + actions.length, last.moment + last.actions.length) : [];
}

export const isRunning = ({ type }: Action): boolean => type === 'run' || type === 'attach';

/** The whole move that a bot makes of an opening. */
export function completed(game: Game, { made = [], planned }: Outset): Action[] {
  const draft = copyGame(game);
  const actions: Action[] = [];
  const planOf = (position: Position) => must(plansFor(position, SKILLS.master)[0]).actions;
  const playout = new Playout(draft, planOf, seededChance(0), (action) => actions.push(action));
  for (const action of made) playout.make(action);
  if (planned) playout.adopt(planned);
  while (actions.length === 0 || !isOver(game, draft)) playout.step();
  return actions;
}

/** What a move does, beside ending its step. */
export const deedsOf = (actions: readonly Action[]): Action[] => actions.filter(({ type }) => type !== 'pass');

const spelt = (action: Action): string =>
  JSON.stringify(Object.entries(action).sort(([one], [other]) => (one < other ? -1 : 1)));

/** The same for moves that differ only in their order. */
export const keyOf = (actions: readonly Action[]): string => deedsOf(actions).map(spelt).sort().join();

/** The other players who had to agree to a move. */
export function partiesTo(game: Game, actions: readonly Action[]): PlayerId[] {
  const parties = new Set<PlayerId>();
  actions.reduce((before, action) => {
    for (const party of consentFor(must(decision(before)), action)) parties.add(party);
    return positionAfter(before, action);
  }, game);
  return [...parties];
}

const KINDS: Partial<Record<ActionType, DecisionKind>> = {
  bid: 'bids',
  par: 'shares',
  'buy-share': 'shares',
  'sell-shares': 'shares',
  'lay-tile': 'track',
  'place-station': 'stations',
  attach: 'runs',
  run: 'runs',
  dividend: 'dividends',
  'buy-train': 'trains',
  'discard-train': 'trains',
};

/** What a position asks for. In a stock round, that depends on what was done or considered. */
export function kindOf(game: Game, actions: readonly Action[]): DecisionKind {
  if (game.round.kind === 'auction') return 'bids';
  if (game.round.kind !== 'operating') return actions.some(({ type }) => type === 'bid') ? 'bids' : 'shares';
  if (game.step === 'trains') return 'trains';
  const choices = must(decision(game)).choices.filter(({ power }) => power === undefined);
  const kind = [...actions, ...choices].map(({ type }) => KINDS[type]).find((each) => each !== undefined);
  return kind ?? (choices.some((choice) => 'blocks' in choice) ? 'shares' : 'deals');
}

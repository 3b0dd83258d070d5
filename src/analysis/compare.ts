import { must, type PlayerId } from '../engine/index.ts';
import { ranking, type Chronicle, type RoundRecord } from './chronicle.ts';
import { leadsOf } from './standings.ts';

/** One round in two versions of a game. Their sets of operating rounds may differ in length, so either may lack it. */
export interface RoundPair {
  readonly name: RoundRecord['name'];
  readonly actual: RoundRecord | undefined;
  readonly branch: RoundRecord | undefined;
}

/** How a player stands. His lead is his worth above the table's average. */
export interface Outlook {
  readonly place: number;
  readonly lead: number;
  readonly worth: number;
}

export interface Comparison {
  readonly rounds: readonly RoundPair[];
  /** Whether both versions are over. */
  readonly ended: boolean;
  /** Their two ends if so, and otherwise the latest round that both have finished. */
  readonly actual: RoundRecord;
  readonly branch: RoundRecord;
  /** By seat. `gain` is what the branch adds to his lead. Worths would mislead, since one game may last longer. */
  readonly players: readonly {
    readonly player: PlayerId;
    readonly actual: Outlook;
    readonly branch: Outlook;
    readonly gain: number;
  }[];
}

function outlookOf({ worth }: RoundRecord, seat: PlayerId): Outlook {
  const { place, score } = must(ranking(worth).find(({ player }) => player === seat));
  return { place, lead: must(leadsOf(worth)[seat]), worth: score };
}

const byName = (a: RoundRecord['name'], b: RoundRecord['name']): number =>
  a.stockRound - b.stockRound || a.number - b.number;

const finishedRounds = ({ game, rounds }: Chronicle) =>
  // A bankruptcy or an agreement cuts its round short.
  game.ending && game.ending !== 'bankruptcy' && game.ending !== 'agreement' ? rounds : rounds.slice(0, -1);

export function compare(actual: Chronicle, branch: Chronicle): Comparison {
  const find = (rounds: readonly RoundRecord[], name: RoundRecord['name']) =>
    rounds.find((round) => byName(round.name, name) === 0);
  const names = [...actual.rounds, ...branch.rounds.filter(({ name }) => !find(actual.rounds, name))]
    .map(({ name }) => name)
    .sort(byName);
  const rounds = names.map((name) => ({ name, actual: find(actual.rounds, name), branch: find(branch.rounds, name) }));

  const ended = actual.game.ending !== null && branch.game.ending !== null;
  const common =
    rounds.findLast(({ name }) => find(finishedRounds(actual), name) && find(finishedRounds(branch), name)) ??
    rounds[0];
  const [was, is] = ended
    ? [must(actual.rounds.at(-1)), must(branch.rounds.at(-1))]
    : [must(common?.actual), must(common?.branch)];
  const players = actual.game.players.map(({ id: player }) => {
    const outlooks = { actual: outlookOf(was, player), branch: outlookOf(is, player) };
    return { player, ...outlooks, gain: outlooks.branch.lead - outlooks.actual.lead };
  });
  return { rounds, ended, actual: was, branch: is, players };
}

export interface Range {
  readonly mean: number;
  readonly least: number;
  readonly most: number;
}

/** How one player fared over several tries of a branch. `wins` counts those in which he stood first. */
export interface Spread {
  readonly wins: number;
  readonly place: Range;
  readonly lead: Range;
  readonly gain: Range;
}

const rangeOf = (values: readonly number[]): Range => ({
  mean: values.reduce((sum, value) => sum + value, 0) / values.length,
  least: Math.min(...values),
  most: Math.max(...values),
});

/** By seat. Without a try there is nobody's. */
export function spreadOf(tries: readonly Pick<Comparison, 'players'>[]): Spread[] {
  return (tries[0]?.players ?? []).map((_, seat) => {
    const own = tries.map(({ players }) => must(players[seat]));
    return {
      wins: own.filter(({ branch }) => branch.place === 1).length,
      place: rangeOf(own.map(({ branch }) => branch.place)),
      lead: rangeOf(own.map(({ branch }) => branch.lead)),
      gain: rangeOf(own.map(({ gain }) => gain)),
    };
  });
}

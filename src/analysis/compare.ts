import { must } from '../engine/index.ts';
import type { Chronicle, RoundRecord } from './chronicle.ts';

/** One round in two versions of a game. Their sets of operating rounds may differ in length, so either may lack it. */
export interface RoundPair {
  readonly name: RoundRecord['name'];
  readonly actual: RoundRecord | undefined;
  readonly branch: RoundRecord | undefined;
}

export interface Comparison {
  readonly rounds: readonly RoundPair[];
  /** The two ends or, while the branch is being played, the latest round that both have finished. */
  readonly actual: RoundRecord;
  readonly branch: RoundRecord;
}

const byName = (a: RoundRecord['name'], b: RoundRecord['name']): number =>
  a.stockRound - b.stockRound || a.number - b.number;

const finishedRounds = ({ game, rounds }: Chronicle) => (game.ending ? rounds : rounds.slice(0, -1));

export function compare(actual: Chronicle, branch: Chronicle): Comparison {
  const find = (rounds: readonly RoundRecord[], name: RoundRecord['name']) =>
    rounds.find((round) => byName(round.name, name) === 0);
  const names = [...actual.rounds, ...branch.rounds.filter(({ name }) => !find(actual.rounds, name))]
    .map(({ name }) => name)
    .sort(byName);
  const rounds = names.map((name) => ({ name, actual: find(actual.rounds, name), branch: find(branch.rounds, name) }));

  const common = branch.game.ending
    ? undefined
    : rounds.findLast(({ name }) => find(finishedRounds(actual), name) && find(finishedRounds(branch), name));
  return {
    rounds,
    actual: common?.actual ?? must(actual.rounds.at(-1)),
    branch: common?.branch ?? must(branch.rounds.at(-1)),
  };
}

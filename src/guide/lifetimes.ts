import { must, type Title, type TrainKind } from '../engine/index.ts';

/** The phases in which a kind of train is in play, by their places in the title's list. */
export interface Lifetime {
  readonly kind: TrainKind;
  readonly count: number;
  readonly from: number;
  /** The phase in which it rusts, if it ever does. */
  readonly rustsAt: number | undefined;
}

export const lifetimesOf = ({ depot, phases, phaseIndex }: Title): Lifetime[] =>
  depot.flatMap(({ sides, count }) =>
    sides.map((kind) => ({
      kind,
      count,
      from: Math.max(
        0,
        phases.findLastIndex(({ startedBy }) => startedBy.includes(kind.name)),
      ),
      rustsAt: kind.rustsIn === undefined ? undefined : must(phaseIndex.get(kind.rustsIn)),
    })),
  );

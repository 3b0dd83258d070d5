import { useEffect, useMemo } from 'react';
import { isRefusal, kindOf, operating } from '../../../engine/index.ts';
import type { BestRun, Choice, Game, Refusal, Run, Train, TrainId } from '../../../engine/index.ts';
import { pathOf, pricePlan, type RunPlan, type Snapshot } from '../../../play/index.ts';
import { runAgain } from '../../../play/drawing/runs-again.ts';
import { ofType } from '../choices.ts';
import { useStateFor } from '../state-for.ts';
import { useAnswer } from './answer.ts';
import { findBestRun, prepareFinder } from './finder.ts';

/** A run that the player is changing, and the train whose route the map is taking. */
export interface Sketch {
  readonly plan: RunPlan;
  readonly train: TrainId;
}

export interface RunDesk {
  /** None while the search is on, and where the table does without help. */
  readonly best: BestRun | undefined;
  /** Last turn's routes, as far as they still run. */
  readonly again: RunPlan;
  readonly sketch: Sketch | undefined;
  readonly setSketch: (sketch: Sketch | undefined) => void;
  /** The sketch, or else the best run. */
  readonly plan: RunPlan | undefined;
  readonly priced: Run | Refusal | undefined;
  /** Where the best run is compulsory, what it earns; `null` while the search is on. */
  readonly demanded: number | null | undefined;
  /** Whether the plan earns less than that. */
  readonly weak: boolean;
  /** Without help, a player who is told that there is a better run may ask to see it, as at a real table. */
  readonly challenged: boolean;
  readonly challenge: () => void;
  readonly reveal: () => void;
}

/** The trains that take a route. Each has the colour and dash of its place here. */
export const runningTrains = (game: Game): Train[] =>
  operating(game).trains.filter((train) => kindOf(game, train.name).stops > 0);

/** Begins with a train that has no route, if there is one. */
export function sketchOf(game: Game, plan: RunPlan): Sketch {
  const trains = runningTrains(game).map(({ id }) => id);
  return { plan, train: trains.find((id) => pathOf(plan, id).length === 0) ?? trains[0] ?? '' };
}

/** Searches as soon as one of this screen's corporations is to run. */
export function useRunDesk(game: Game, choices: readonly Choice[], { history, help }: Snapshot): RunDesk | undefined {
  const [choice] = ofType(choices, 'run');
  const [drawn, setSketch] = useStateFor<Sketch>(game);
  const [doubt, setDoubt] = useStateFor<'challenged' | 'revealed'>(game);
  const helped = help.routes || doubt === 'revealed';
  const searches = choice !== undefined && (helped || choice.mustBeBest);
  const found = useAnswer(useMemo(() => (searches ? () => findBestRun(game) : undefined), [game, searches]));
  useEffect(() => void prepareFinder(game.setup), [game.setup]);

  const first = useMemo(
    () =>
      choice && sketchOf(game, runAgain(game, history.lastRun(operating(game).id, history.length)?.run.routes ?? [])),
    [game, choice, history],
  );
  const best = helped ? found : undefined;
  const sketch = drawn ?? (helped ? undefined : first);
  const plan = sketch?.plan ?? best;
  const priced = useMemo(() => plan && pricePlan(game, plan), [game, plan]);
  if (!choice || !first) return undefined;

  const demanded = choice.mustBeBest ? (found?.revenue ?? null) : undefined;
  const weak = priced !== undefined && !isRefusal(priced) && priced.revenue < (demanded ?? 0);
  return {
    best,
    again: first.plan,
    sketch,
    setSketch,
    plan,
    priced,
    demanded,
    weak,
    challenged: weak && doubt === 'challenged',
    challenge: () => setDoubt('challenged'),
    reveal() {
      setDoubt('revealed');
      setSketch(undefined);
    },
  };
}

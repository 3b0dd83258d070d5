import { useEffect, useMemo, useState } from 'react';
import type { BestRun, Decision, Game, Refusal, Run, TrainId } from '../../../engine/index.ts';
import { pricePlan, type RunPlan } from '../../../play/index.ts';
import { useStateFor } from '../state-for.ts';
import { findBestRun, prepareFinder } from './finder.ts';

/** A run that the player is changing, and the train whose route the map is taking. */
export interface Sketch {
  readonly plan: RunPlan;
  readonly train: TrainId;
}

export interface RunDesk {
  /** None while the search is on. */
  readonly best: BestRun | undefined;
  readonly sketch: Sketch | undefined;
  readonly setSketch: (sketch: Sketch | undefined) => void;
  /** The sketch, or else the best run. */
  readonly plan: RunPlan | undefined;
  readonly priced: Run | Refusal | undefined;
}

/** Searches as soon as a corporation is to run. */
export function useRunDesk(game: Game, decision: Decision | undefined): RunDesk | undefined {
  const due = decision?.step === 'run';
  const [found, setFound] = useState<{ game: Game; best: BestRun }>();
  const [sketch, setSketch] = useStateFor<Sketch>(game);

  useEffect(() => void prepareFinder(), []);
  useEffect(() => {
    if (!due) return;
    let wanted = true;
    findBestRun(game).then(
      (best) => wanted && setFound({ game, best }),
      // Thrown while rendering, it reaches the page that says so.
      (error: unknown) =>
        setFound(() => {
          throw error;
        }),
    );
    return () => {
      wanted = false;
    };
  }, [game, due]);

  const best = found?.game === game ? found.best : undefined;
  const plan = sketch?.plan ?? best;
  const priced = useMemo(() => plan && pricePlan(game, plan), [game, plan]);
  return due ? { best, sketch, setSketch, plan, priced } : undefined;
}

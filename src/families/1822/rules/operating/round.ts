import { isPlayer } from '../../../../engine/game/ids.ts';
import { cardOf, operatingId } from '../../../../engine/game/lookup.ts';
import { buyPrivate, privateOnSale } from '../../../../engine/operating/privates.ts';
import { stationStep } from '../../../../engine/operating/station.ts';
import { runStep } from '../../../../engine/operating/run.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { operatingRound } from '../../../../engine/physical/round.ts';
import { passStep } from '../../../../engine/rounds/operating.ts';
import type { RoundRules, Step } from '../../../../engine/moves/steps.ts';
import type { Policies1822 } from '../policies.ts';
import { attach } from '../routes/cars.ts';
import { destinationStep } from './destination.ts';
import { dividend } from './dividend.ts';
import { pickCity, placeHome } from './homes.ts';
import { sharesStep } from './issue.ts';
import { stationRules } from './stations.ts';
import { minorPaymentStep, minorStationStep, minorStep } from './takeover.ts';
import { trackStep } from './track.ts';
import { discards, firstTrainStep, trainStep1822 } from './trains.ts';

/** A corporation takes privates from players, for nothing, before it builds. */
const acquirePrivatesStep: Step = {
  name: 'acquire-privates',
  moves: [buyPrivate('B6.5'), passStep('acquire-privates')],
  actor: operatingId,
  waits: privateOnSale,
  whySkipped: (game) =>
    game.companies.some(({ id, owner }) => isPlayer(owner) && cardOf(game, id).toCorporations)
      ? refuse('no-private-open', 'B6.5', { corporation: operatingId(game) })
      : undefined,
};

/** A turn's steps in order. Those for a minor alone, or a major alone, skip themselves. */
export const operatingRound1822 = ({
  layTerms,
  stations,
  privateSteps = [],
  takeoverSteps = [],
  powerSteps = [],
}: Policies1822): RoundRules =>
  operatingRound({
    placeHome,
    turn: [
      firstTrainStep,
      acquirePrivatesStep,
      ...privateSteps,
      trackStep(layTerms),
      destinationStep,
      stationStep({ ...stationRules, ...stations }),
      runStep([attach]),
      dividend,
      trainStep1822,
      minorStep,
      minorPaymentStep,
      minorStationStep,
      ...takeoverSteps,
      sharesStep,
    ],
    interruptions: [discards, pickCity, ...powerSteps],
  });

import { powerKeepsWaiting } from '../../engine/companies.ts';
import { operatingId } from '../../engine/lookup.ts';
import { dividendStep } from '../../engine/operating/dividend.ts';
import { buyPrivate, isPowerAwaited, privateOnSale } from '../../engine/operating/privates.ts';
import { runStep } from '../../engine/operating/run.ts';
import { refuse } from '../../engine/refusals.ts';
import { operatingRound, passStep } from '../../engine/rounds/operating.ts';
import { unless, type Step } from '../../engine/steps.ts';
import { discardStep } from '../../engine/trains/discard.ts';
import { delawareStation } from './privates/delaware.ts';
import { pickErieCity, placeHome, stationStep1830 } from './stations.ts';
import { trackStep } from './track.ts';
import { trainStep1830 } from './trains.ts';

/** A4.4: all or nothing, and shares in the open market pay the corporation. */
const dividend = dividendStep({ kinds: ['payout', 'withhold'], paysCorporationFor: 'pool', rise: () => 1 });

/** F8.8: a last chance to buy a private or to use one. */
const lastChance: Step = {
  name: 'privates',
  moves: [passStep('privates')],
  actor: operatingId,
  waits: (game) => privateOnSale(game) || powerKeepsWaiting(game, 'privates'),
};

/** A4.1 */
export const operatingRound1830 = operatingRound({
  placeHome,
  turn: [trackStep, stationStep1830, runStep(), dividend, trainStep1830, lastChance],
  interruptions: [pickErieCity, delawareStation, discardStep()],
  sideMoves: [
    unless((game) => (isPowerAwaited(game) ? refuse('station-first', 'A5.5') : undefined), buyPrivate('A4.9')),
  ],
});

import { powerKeepsWaiting } from '../../../engine/companies/ownership.ts';
import { operatingId } from '../../../engine/game/lookup.ts';
import { dividendStep, type DividendRules } from '../../../engine/operating/dividend.ts';
import { buyPrivate, isPowerAwaited, privateOnSale } from '../../../engine/operating/privates.ts';
import { runStep } from '../../../engine/operating/run.ts';
import { refuse } from '../../../engine/moves/refusals.ts';
import { operatingRound, passStep } from '../../../engine/rounds/operating.ts';
import { unless, type RoundRules, type Step } from '../../../engine/moves/steps.ts';
import { discardStep, type DiscardRules } from '../../../engine/trains/discard.ts';
import { powerStationStep } from './privates/tile-and-station.ts';
import { onePerHexStep, pickHomeCity, placeHome } from './stations.ts';
import { oneTileStep } from './track.ts';

/** A last chance to buy a private or to use one. */
const lastChance: Step = {
  name: 'privates',
  moves: [passStep('privates')],
  actor: operatingId,
  waits: (game) => privateOnSale(game) || powerKeepsWaiting(game, 'privates'),
};

/** A4.1: track, a station, the run, the dividend and trains. A private may be bought at any point. */
export const classicOperatingRound = (dividends: DividendRules, trainStep: Step, discards?: DiscardRules): RoundRules =>
  operatingRound({
    placeHome,
    turn: [oneTileStep, onePerHexStep, runStep(), dividendStep(dividends), trainStep, lastChance],
    interruptions: [pickHomeCity, powerStationStep, discardStep(discards)],
    sideMoves: [
      unless((game) => (isPowerAwaited(game) ? refuse('station-first', 'A5.5') : undefined), buyPrivate('A4.9')),
    ],
  });

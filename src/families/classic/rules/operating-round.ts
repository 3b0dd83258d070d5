import { companyOf, powerKeepsWaiting } from '../../../engine/companies/ownership.ts';
import { corporationOf, operatingId, operatingRoundOf, playerOf } from '../../../engine/game/lookup.ts';
import type { Game } from '../../../engine/game/state.ts';
import { citePower } from '../../../engine/title/citations.ts';
import { dividendStep, type DividendRules } from '../../../engine/operating/dividend.ts';
import { awaitedPower, buyPrivate, privateOnSale } from '../../../engine/operating/privates.ts';
import { runStep } from '../../../engine/operating/run.ts';
import { refuse, type Refusal } from '../../../engine/moves/refusals.ts';
import { operatingRound } from '../../../engine/physical/round.ts';
import { routeQuestion } from '../../../engine/physical/turn.ts';
import { passStep } from '../../../engine/rounds/operating.ts';
import { unless, type RoundRules, type Step } from '../../../engine/moves/steps.ts';
import { discardStep, type DiscardRules } from '../../../engine/trains/discard.ts';
import { powerStationStep } from './privates/tile-and-station.ts';
import { onePerHexStep, pickHomeCity, placeHome } from './stations.ts';
import { oneTileStep, type TrackPolicies } from './track.ts';

/** A last chance to buy a private or to use one. */
const lastChance: Step = {
  name: 'privates',
  moves: [passStep('privates')],
  actor: operatingId,
  waits: (game) => privateOnSale(game) || powerKeepsWaiting(game, 'privates'),
};

function refuseWhileAwaited(game: Game): Refusal | undefined {
  const company = awaitedPower(game);
  if (company === undefined) return undefined;
  return game.step === 'power-station'
    ? refuse('station-first', 'A5.5')
    : refuse('power-first', citePower(game, company), { company });
}

const purchase = buyPrivate('A4.9');

const buyFromPlayer = unless(refuseWhileAwaited, {
  ...purchase,
  play(game, action) {
    const round = operatingRoundOf(game);
    const { id: company, owner } = companyOf(game, action.company);
    round.privatesBought = [...(round.privatesBought ?? []), { company, seller: playerOf(game, owner) }];
    purchase.play(game, action);
  },
});

/** Every corporation that is new to the round places its home before the first one operates. */
const withHomesFirst = (round: RoundRules): RoundRules => ({
  ...round,
  physical: round.physical && withHomesFirst(round.physical),
  advance(game, onSkip) {
    const { order, index, stage } = operatingRoundOf(game);
    if (index === 0 && stage < 0) {
      for (const id of order) if (corporationOf(game, id).turns === 0) placeHome(game, corporationOf(game, id));
    }
    return round.advance(game, onSkip);
  },
});

export interface OperatingPolicies {
  readonly track?: TrackPolicies;
  /** Whether homes go down as the operating round starts, and not in each corporation's first turn. */
  readonly homesFirst?: boolean;
  /** @internal Decisions that the title's privates call for in the middle of a turn. */
  readonly interruptions?: readonly Step[];
  /** @internal */
  readonly discards?: DiscardRules;
}

/** A4.1: track, a station, the run, the dividend and trains. A private may be bought at any point. */
export function classicOperatingRound(
  dividends: DividendRules,
  trainStep: Step,
  policies: OperatingPolicies,
): RoundRules {
  const { track, homesFirst, interruptions = [], discards } = policies;
  const round = operatingRound({
    placeHome: homesFirst ? undefined : placeHome,
    turn: [
      oneTileStep(track),
      onePerHexStep,
      runStep(),
      dividendStep(dividends),
      { ...trainStep, physical: [routeQuestion, trainStep] },
      lastChance,
    ],
    interruptions: [pickHomeCity, ...interruptions, powerStationStep, discardStep(discards)],
    sideMoves: [buyFromPlayer],
  });
  return homesFirst ? withHomesFirst(round) : round;
}

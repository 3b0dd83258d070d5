import { must, operating } from '../../../engine/index.ts';
import { buyTrain, from, ofType, passing } from '../../../bots/choices.ts';
import { because, type Option } from '../../../bots/reasons.ts';
import { CORE_STEPS, lookaheadOf, pickCity } from '../../../bots/steps.ts';
import type { Context, Tactics } from '../../../bots/tactics.ts';
import { stationGain } from '../../../bots/track/stations.ts';
import { homeOf } from '../../../bots/value/places.ts';
import { freePrivateOptions } from './privates.ts';

/** What the operating major would gain by a station in the place of a minor's. */
function minorsStationGain(context: Context, minor: string): number {
  const { game } = context;
  const hex = homeOf(game, minor);
  const { stations, reservations } = must(game.board.sites[hex.index]);
  const city = [...stations, ...reservations].find(({ corporation }) => corporation === minor)?.city ?? 0;
  return stationGain(game, operating(game), hex, city, lookaheadOf(context)).value;
}

/** The minor's station is kept unless it adds little, and the major could pay for a better place. */
function settleOptions(context: Context): Option[] {
  const [choice] = ofType(context.choices, 'settle-station');
  if (!choice) return [];
  const { stations, cash } = operating(context.game);
  const spare = stations === 0 && cash >= 300 ? 10 : -1;
  const gain =
    choice.fates.length > 1 && choice.fates.includes('replace') ? minorsStationGain(context, choice.minor) : 0;
  return choice.fates.map((fate) => ({
    action: { ...from(choice), fate },
    value: fate === 'replace' ? gain : spare,
    reason: fate === 'replace' ? because('station-earns', { gain: Math.max(10, gain / 5) }) : because('station-kept'),
  }));
}

export const steps: Tactics['steps'] = {
  ...CORE_STEPS,
  'acquire-privates': ({ game, choices }) => [...passing(choices), ...freePrivateOptions(game, choices)],
  // A minor's first train runs at once, and there is no other way to get one so cheaply.
  'first-train': ({ choices }) => [
    ...passing(choices),
    ...ofType(choices, 'buy-train').map((choice) => ({
      action: buyTrain(choice),
      value: choice.min,
      reason: because('train-needed'),
    })),
  ],
  destination: pickCity,
  minor: 'judged',
  'minor-payment': 'judged',
  'minor-station': settleOptions,
  'bonus-track': CORE_STEPS.track,
  'power-track': CORE_STEPS.track,
  shares: 'judged',
};

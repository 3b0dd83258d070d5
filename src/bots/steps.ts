import { ofType, passing } from './choices.ts';
import type { Context } from './club/context.ts';
import { lookaheadOf } from './club/index.ts';
import { stockOptions } from './club/stock.ts';
import { trainOptions } from './club/trains.ts';
import { dividendOptions } from './club/dividend.ts';
import { noviceLookahead } from './novice/index.ts';
import { stockMove } from './novice/stock.ts';
import { dividendMove, trainMove } from './novice/trains.ts';
import { because, best, chosen, type Option } from './reasons.ts';
import type { StepPlay } from './tactics.ts';
import type { Lookahead } from './track/lookahead.ts';
import { layOptions } from './track/lays.ts';
import { stationOptions } from './track/stations.ts';

const stations = (
  { game, player, choices }: Pick<Context, 'game' | 'player' | 'choices'>,
  lookahead: Lookahead,
): Option[] => [
  ...passing(choices, because('station-kept')),
  ...ofType(choices, 'place-station').flatMap((choice) => stationOptions(game, choice, player, lookahead)),
];

/** Any step in which a city is picked for a station. */
export const PICK_CITY: StepPlay = {
  options: (context) => stations(context, lookaheadOf(context)),
  novice: (turn) => best(stations(turn, noviceLookahead(turn))),
};

/** The steps that every title has. A family adds its own to them. */
export const CORE_STEPS = {
  stock: { options: stockOptions, novice: stockMove, search: 'rollouts' },
  track: {
    options: (context) => layOptions(context.game, context.choices, lookaheadOf(context)),
    novice: (turn) => chosen(layOptions(turn.game, turn.choices, noviceLookahead(turn)), turn.chance)?.action,
    builds: true,
  },
  station: { ...PICK_CITY, builds: true },
  'pick-city': PICK_CITY,
  dividend: { options: dividendOptions, novice: dividendMove, search: 'rollouts' },
  trains: { options: trainOptions, novice: trainMove, search: 'rollouts' },
} satisfies Record<string, StepPlay>;

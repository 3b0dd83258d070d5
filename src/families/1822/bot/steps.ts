import { from, ofType, passing } from '../../../bots/choices.ts';
import { lookaheadOf } from '../../../bots/club/index.ts';
import type { Purchaser } from '../../../bots/club/purchaser.ts';
import { stockOptions } from '../../../bots/club/stock.ts';
import { trainOptions } from '../../../bots/club/trains.ts';
import { noviceLookahead } from '../../../bots/novice/index.ts';
import { stockMove } from '../../../bots/novice/stock.ts';
import { trainMove } from '../../../bots/novice/trains.ts';
import { best } from '../../../bots/reasons.ts';
import { CORE_STEPS, PICK_CITY } from '../../../bots/steps.ts';
import type { StepPlay, Tactics } from '../../../bots/tactics.ts';
import { bidOptions, shelteredOptions } from './bids.ts';
import { minorMove, minorOptions, settleOptions } from './minors.ts';
import { noviceBid } from './novice-bids.ts';
import { freePrivateOptions } from './privates.ts';
import { capitalOptions, conversion, issueMove } from './treasury.ts';

const MINOR: StepPlay = {
  options: (context) => minorOptions(context, lookaheadOf(context)),
  novice: minorMove,
  afterTrains: true,
};

export const steps: Tactics['steps'] = {
  ...CORE_STEPS,
  stock: {
    ...CORE_STEPS.stock,
    options: (context) =>
      stockOptions(context, (portfolio) => [
        ...bidOptions(context, portfolio),
        ...shelteredOptions(context, portfolio),
      ]),
    novice: (turn) => stockMove(turn, (cash) => noviceBid(turn, cash)),
  },
  'acquire-privates': {
    options: ({ game, choices }) => [...passing(choices), ...freePrivateOptions(game, choices)],
    novice: ({ game, choices }) => best(freePrivateOptions(game, choices)),
  },
  'first-train': {
    // A minor's first train runs at once, and there is no other way to get one so cheaply.
    options: (context) =>
      trainOptions(context).map((option) =>
        'price' in option.action ? { ...option, value: option.action.price } : option,
      ),
    novice: (turn) => trainMove(turn, true),
  },
  destination: PICK_CITY,
  trains: {
    ...CORE_STEPS.trains,
    options(context) {
      const offers = ofType(context.choices, 'convert-train');
      return trainOptions(
        context,
        offers.map((offer) => (purchaser: Purchaser) => conversion(context, purchaser, offer)),
      );
    },
    novice(turn) {
      const [offer] = ofType(turn.choices, 'convert-train');
      return offer ? { ...from(offer), train: offer.train } : trainMove(turn);
    },
  },
  minor: { ...MINOR, search: 'rollouts' },
  'minor-payment': MINOR,
  'minor-station': {
    options: (context) => settleOptions(context.game, context.choices, lookaheadOf(context)),
    novice: (turn) => best(settleOptions(turn.game, turn.choices, noviceLookahead(turn))),
    afterTrains: true,
  },
  'bonus-track': { ...CORE_STEPS.track, afterTrains: true },
  'power-track': CORE_STEPS.track,
  shares: { options: capitalOptions, novice: issueMove, search: 'rollouts', afterTrains: true },
};

import { randomAction } from '../../../src/bots/random.ts';
import { corporationOf, decision, operating } from '../../../src/engine/index.ts';
import { bestMoves } from './games.ts';

// Players who hurry a game to one of its real endings, and still meet most kinds of move on the way.

const cheapest = (choice) => ({ ...choice, max: choice.min });

/** Tries each wish in turn. A wish takes a choice, and gives it back, perhaps narrowed, if it will do. */
function player(wishes) {
  return (game, chance) => {
    const { step, choices, actor } = decision(game);
    if (step === 'run') return bestMoves(game);
    const own = choices.filter(({ by, consent }) => by === actor && !consent?.length);
    for (const [type, wish = (choice) => choice] of wishes) {
      const wanted = own.flatMap((choice) => (choice.type === type && !choice.power && wish(choice, game)) || []);
      if (wanted.length > 0) return randomAction(game, wanted[0], chance);
    }
    const forced = own.find(({ type }) => type === 'pass') ?? own[0] ?? firstTrain(choices[0]);
    return randomAction(game, forced, chance);
  };
}

const only = (dividend) => (choice) =>
  !choice.train && { ...choice, offers: choice.offers.filter(({ kind }) => kind === dividend) };
const payOut = only('payout');
const firstTrain = (choice) => ({ ...choice, trains: choice.trains.slice(0, 1) });
const fromDepot = (choice) => choice.seller === 'depot' && choice;
const inEmergency = (choice, game) => game.round.kind === 'operating' && { ...choice, blocks: choice.blocks.slice(-1) };

/** Floats whatever it can, buys every train and soon withholds everything. */
const trainBuyer = (pars, ...alsoBuys) =>
  player([
    ['bankrupt'],
    ['buy-company', (choice) => choice.seller === 'bank' && choice],
    ['buy-share', (choice, game) => !corporationOf(game, choice.corporation).floated && choice],
    ['par', (choice) => ({ ...choice, pars: pars(choice.pars) })],
    ['discard-train', firstTrain],
    ['lay-tile'],
    ['place-station'],
    ['dividend', (choice, game) => (game.phase < 1 ? payOut(choice) : only('withhold')(choice))],
    ['buy-train', fromDepot],
    ...alsoBuys,
    ['sell-shares', inEmergency],
  ]);

/** With rich corporations, that goes on until the bank is empty. */
export const bankBreaker = trainBuyer((pars) => pars.slice(-1));

/** With poor ones that spend their last dollar on their own trains, a president is soon bankrupt. */
export const spendthrift = trainBuyer(
  (pars) => pars.slice(0, 1),
  ['buy-train', (choice) => choice.seller.corporation && { ...choice, min: choice.max }],
);

/** Wins the first lots, starts one major and pays out everything, until a price reaches the end of the market. */
export const priceRaiser = player([
  [
    'bid',
    (choice, game) =>
      game.stockRound === 1 &&
      game.bids.length < 4 &&
      ['M6', 'C2', 'P1'].includes(choice.company) &&
      !game.bids.some(({ company }) => company === choice.company) &&
      cheapest(choice),
  ],
  ['repay', (choice) => ({ ...choice, min: choice.max })],
  ['par', (choice) => choice.corporation === 'CPR' && { ...choice, pars: choice.pars.slice(-1) }],
  ['buy-share', (choice, game) => corporationOf(game, choice.corporation).ipo > 4 && choice],
  ['buy-company'],
  ['lay-tile'],
  ['dividend', payOut],
  ['buy-train', (choice, game) => operating(game).trains.length === 0 && fromDepot(choice)],
  ['sell-shares', inEmergency],
]);

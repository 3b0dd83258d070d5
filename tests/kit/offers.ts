// What a choice offers, read from its type alone and apart from the random player.
import { isDeepStrictEqual } from 'node:util';
import { bestRoutes } from '../../src/bots/random.ts';

const ends = ({ min = 0, max }) => [...new Set([min, max])];
const each = (key, values, rest = {}) => values.map((value) => ({ ...rest, [key]: value }));
const optional = (key, value) => (value === undefined ? {} : { [key]: value });

const FIELDS = {
  pass: ({ step }) => [{ step }],
  bid: (choice, prices) => each('price', prices, { company: choice.company }),
  'buy-company': (choice, prices) => each('price', prices, { company: choice.company }),
  par: ({ corporation, pars }) => pars.map(({ price }) => ({ corporation, price })),
  'buy-share': ({ corporation, from }) => [{ corporation, from }],
  'sell-shares': ({ corporation, blocks }) => each('shares', blocks, { corporation }),
  repay: (_choice, amounts) => each('amount', amounts),
  'lay-tile': ({ lays, secondPower, morePowers }) =>
    lays.map(({ hex, tile, rotation }) => ({
      hex,
      tile,
      rotation,
      ...optional('secondPower', secondPower),
      ...optional('morePowers', morePowers),
    })),
  'place-station': ({ cities }) => cities.map(({ hex, city }) => ({ hex, city })),
  'mark-hex': ({ hexes }) => each('hex', hexes),
  'move-lot': ({ lots }) => lots.flatMap((company) => each('to', ['top', 'bottom'], { company })),
  choose: ({ options }) => each('option', options),
  attach: ({ car, trains }) => each('train', [...trains, null], { car }),
  dividend: ({ offers, train }) => offers.map(({ kind }) => ({ kind, ...optional('train', train) })),
  'buy-train': ({ train, name, tradeIn }, prices) =>
    each('price', prices, { train, name, ...optional('tradeIn', tradeIn) }),
  'convert-train': ({ train }) => [{ train }],
  'discard-train': ({ trains }) => trains.map(({ id }) => ({ train: id })),
  bankrupt: () => [{}],
  'acquire-minor': ({ minor }) => [{ minor }],
  'pay-for-minor': ({ ways }) => ways.map(({ shares }) => ({ shares })),
  'settle-station': ({ fates }) => each('fate', fates),
  issue: ({ blocks }) => blocks.map(({ shares }) => ({ shares })),
  redeem: ({ blocks }) => blocks.map(({ shares }) => ({ shares })),
  'end-game': () => [{}],
  'pay-track': (_choice, costs) => each('cost', costs),
  'pay-station': (_choice, costs) => each('cost', costs),
  'declare-run': (_choice, revenues) => each('revenue', revenues),
  answer: ({ step }) => each('yes', [true, false], { step }),
  'use-private': () => each('closes', [true, false]),
  correct: ({ by }) => [{ changes: [{ what: 'cash', party: by, cash: 1500 }] }],
};

const sign = ({ type, by, power }, fields) => ({ type, by, ...optional('power', power), ...fields });

/** Every action of a choice; of a range, both ends; of a run, the best. */
export function actionsToTry(game, choice) {
  const all = choice.type === 'run' ? [{ routes: bestRoutes(game) }] : FIELDS[choice.type](choice, ends(choice));
  return all.map((fields) => sign(choice, fields));
}

function covers(choice, action) {
  if (choice.type !== action.type || choice.by !== action.by || choice.power !== action.power) return false;
  if (choice.type === 'run' || choice.type === 'correct') return true;
  const amount = action.price ?? action.amount ?? action.cost ?? action.revenue;
  const multiple = choice.type === 'declare-run' ? 10 : (choice.multiple ?? 1);
  const inRange = amount >= (choice.min ?? 0) && amount <= choice.max && amount % multiple === 0;
  return FIELDS[choice.type](choice, inRange ? [amount] : []).some((fields) =>
    isDeepStrictEqual(sign(choice, fields), action),
  );
}

/** Whether the decision offers this action. Of a run it can tell only that one is due. */
export const isOffered = (decision, action) => decision.choices.some((choice) => covers(choice, action));

import { titleOf } from '../../src/index.ts';

const STEPS = ['auction', 'stock', 'track', 'station', 'run', 'dividend', 'trains', 'privates', 'minor', 'shares'];

/** For each field of an action, other values that somebody might send: mostly plausible, some nonsense. */
function alternatives(game, action, chance) {
  const { map, cards, charters, depot } = titleOf(game);
  const some = (items) => [chance.pick(items), chance.pick(items), 'nothing'];
  const ids = (items) => items.map(({ id }) => id);
  const around = (value) => [value - 1, value + 1, value - 5, value + 5, 0, -value - 1, value + 0.5];

  const started = ids(game.corporations.filter(({ cell }) => cell));
  const corporations = some([...started, ...started, chance.pick(charters).id]);
  const companies = some([...ids(game.companies), ...game.boxes, chance.pick(cards).id]);
  const inDepot = depot.map(({ sides }, pile) => `${sides[0].name}-${game.depot[pile]}`);
  const trains = some([...ids(game.corporations.flatMap(({ trains }) => trains)), ...ids(game.discarded), ...inDepot]);
  const neighbors = map.findHex(action.hex)?.neighbors.filter(Boolean) ?? [];

  return {
    by: [chance.pick(game.players).id, ...corporations, game.players.length],
    power: [undefined, ...companies],
    secondPower: [undefined, ...companies],
    step: some(STEPS),
    company: companies,
    corporation: corporations,
    minor: corporations,
    price: around(action.price),
    amount: around(action.amount),
    shares: around(action.shares),
    from: ['ipo', 'pool'],
    hex: some([...ids(neighbors), chance.pick(map.hexes).id]),
    tile: some(ids(map.tiles)),
    rotation: [-1, 0, 1, 2, 3, 4, 5, 6],
    city: [-1, 0, 1, 2, 3, 4],
    option: ['double-cash', 'open-sawmill', 'closed-sawmill', 'make-available', 'make-exchange', 'nothing'],
    train: trains,
    car: trains,
    tradeIn: [undefined, ...trains],
    name: some(depot.flatMap(({ sides }) => sides.map(({ name }) => name))),
    kind: ['payout', 'half', 'withhold'],
    fate: ['replace', 'exchange', 'remove'],
  };
}

const OPTIONAL = { 'lay-tile': ['secondPower'], 'buy-train': ['tradeIn'], dividend: ['train'] };

function withField(action, field, value) {
  const { [field]: old, ...rest } = action;
  return value === undefined ? rest : { ...rest, [field]: value };
}

/** The action with one field changed, in many ways. Some of the results may be legal. */
export function nearMisses(game, action, chance) {
  const values = alternatives(game, action, chance);
  const fields = new Set([...Object.keys(action), 'power', ...(OPTIONAL[action.type] ?? [])]);
  return [...fields].flatMap((field) => (values[field] ?? []).map((value) => withField(action, field, value)));
}

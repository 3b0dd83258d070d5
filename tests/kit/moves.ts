// Moves as a player would say them. Whoever the game waits for makes them, unless `by` or `using` says otherwise.
// Trains go by name. Any other action can be written out: `game.play({ type: 'issue', shares: 2 })`.
import { bestRoutes } from '../../src/bots/random.ts';
import { bankTrains } from '../../src/engine/trains/depot.ts';
import { findCompany, kindOf } from '../../src/engine/index.ts';
import { corporationOf, decision, operating } from '../../src/index.ts';

const fieldsOf = (game, move) => (typeof move === 'function' ? move(game) : move);

/** The action that a move means in this position. */
export const actionOf = (game, move) => ({ by: decision(game)?.actor ?? 0, ...fieldsOf(game, move) });

export const by = (party, move) => (game) => ({ ...fieldsOf(game, move), by: party });

export const using = (power, move) => (game) => ({
  by: findCompany(game, power)?.owner ?? 0,
  ...fieldsOf(game, move),
  power,
});

export const pass = (game) => ({ type: 'pass', step: game.step });
export const bid = (company, price) => ({ type: 'bid', company, price });
export const buyPrivate = (company, price = 0) => ({ type: 'buy-company', company, price });
export const par = (corporation, price) => ({ type: 'par', corporation, price });
export const buy = (corporation, from = 'ipo') => ({ type: 'buy-share', corporation, from });

export const sell =
  (corporation, shares = 1) =>
  (game) => ({ type: 'sell-shares', by: decision(game).awaited, corporation, shares });

/** `lay('H14', '9:1')` */
export function lay(hex, text, secondPower?) {
  const [tile, rotation] = text.split(':');
  return { type: 'lay-tile', hex, tile, rotation: Number(rotation), ...(secondPower && { secondPower }) };
}

export const station = (hex, city = 0) => ({ type: 'place-station', hex, city });
export const choose = (option) => ({ type: 'choose', option });

const owned = (corporation, name) => corporation.trains.find((train) => train.name === name)?.id ?? name;

/** `run('2: H12/0 H14 H16/0', '2: H12/0 H10/0')`: for each train its name, then its hexes, with a stop's index. */
export const run =
  (...routes) =>
  (game) => {
    const idle = [...operating(game).trains];
    const route = (text) => {
      const [name, path] = text.split(': ');
      const index = idle.findIndex((train) => train.name === name);
      return { train: index < 0 ? name : idle.splice(index, 1)[0].id, path: path.split(' ') };
    };
    return { type: 'run', routes: routes.map(route) };
  };

export const runBest = (game) => ({ type: 'run', routes: bestRoutes(game) });

export const attach = (car, train) => (game) => ({
  type: 'attach',
  car: owned(operating(game), car),
  train: train && owned(operating(game), train),
});

/** With a train's name, the separate choice for that train's earnings. */
export const dividend = (kind, train?) => (game) => ({
  type: 'dividend',
  kind,
  ...(train && { train: owned(operating(game), train) }),
});
export const payOut = dividend('payout');
export const withhold = dividend('withhold');

/** From the depot at the printed price, unless `from` is `'pool'` or a corporation, or a price is given. */
export const buyTrain =
  (name, { from = 'depot', price, tradeIn }: { from?: string; price?: number; tradeIn?: string } = {}) =>
  (game) => {
    const fromBank = bankTrains(game).find(
      ({ kind, pile }) => kind.name === name && from === (pile ? 'depot' : 'pool'),
    );
    return {
      type: 'buy-train',
      train: ['depot', 'pool'].includes(from) ? (fromBank?.id ?? name) : owned(corporationOf(game, from), name),
      name,
      price: price ?? kindOf(game, name).price,
      ...(tradeIn && { tradeIn: owned(operating(game), tradeIn) }),
    };
  };

export const convert = (game) => ({ type: 'convert-train', train: owned(operating(game), 'L') });

export const discard = (corporation, name) => (game) => ({
  type: 'discard-train',
  by: corporation,
  train: owned(corporationOf(game, corporation), name),
});

export const bankrupt = { type: 'bankrupt' };
export const endGame = (game) => ({ type: 'end-game', by: decision(game).awaited });

import { actionsOf, corporationOf, operating } from 'binario';

/** Starts one corporation, buys the cheapest shares, builds anywhere, and always pays out. */
export default {
  move({ game, player, choices, chance }) {
    const offers = (type) => choices.filter((choice) => choice.type === type && !choice.power && !choice.consent);
    const any = (choice) => choice && chance.pick(actionsOf(game, choice));
    const isMine = (choice) => corporationOf(game, choice.corporation).president === player;
    const shares = offers('buy-share').sort((a, b) => isMine(b) - isMine(a) || a.price - b.price);
    const presides = game.corporations.some(({ president }) => president === player);

    if (game.step === 'auction') return any(offers('buy-company')[0]);
    if (game.step === 'stock') return any((presides ? undefined : offers('par')[0]) ?? shares[0]);
    if (game.step === 'track') return any(offers('lay-tile')[0]);
    if (game.step === 'dividend') return { type: 'dividend', by: operating(game).id, kind: 'payout' };
    // Nothing asks for the plain move: the best run, a pass, or whatever is forced.
    return undefined;
  },
};

import { bidsOn, corporationOf, decision, leadingBid, must, waitingStep } from '../../../engine/index.ts';
import type { Action, Game, GameEvent } from '../../../engine/index.ts';
import type { Respelling } from '../../../records/room.ts';
import { asPrinted } from '../rules/printed.ts';

// The printed rules order the auction and the discards otherwise than 18xx.games does, but to ends that it can reach.

const actorOf = (site: Game) => waitingStep(site).actor(site);

const passOn = (site: Game): Action => ({ type: 'pass', by: actorOf(site), step: 'auction' });

/** On the site a pass is final, so the winner bids his price once. If he led from the start, a rival must raise first. */
function* contest(site: Game, { buyer, company, price }: GameEvent<'company-bought'>): Generator<Action> {
  while (site.lots[0] === company) {
    const { actor: by, choices } = must(decision(site));
    const leading = must(leadingBid(site, company));
    const raise = choices.find((choice) => choice.type === 'bid');
    if (by === buyer) yield { type: 'bid', by, company, price };
    else if (raise && leading.player === buyer && leading.price < price)
      yield { type: 'bid', by, company, price: raise.min };
    else yield passOn(site);
  }
}

function* allPass(site: Game): Generator<Action> {
  for (let passes = 0; passes < site.players.length; passes++) yield passOn(site);
}

function* inTurn(site: Game, action: Action): Generator<Action> {
  while (actorOf(site) !== action.by) yield passOn(site);
  yield action;
}

/** Passes are held back until it shows what they lead to, since after a round of them the site asks another player. */
function auction(last: Action, ours: Game, site: Game): Iterable<Action> | undefined {
  if (bidsOn(site, must(site.lots[0])).length > 0) {
    const sale = ours.events.find((event) => event.type === 'company-bought');
    return sale && contest(site, sale);
  }
  if (last.type !== 'pass') return inTurn(site, last);
  return ours.round.kind === 'auction' && ours.round.passes > 0 ? undefined : allPass(site);
}

/**
 * The site asks in the order of the charters. It takes any order, though, and of two trains alike sells the earlier
 * first: those keep their order, so that a later purchase names the right card.
 */
function discards(held: readonly Action[], site: Game): readonly Action[] {
  const names = held.map((action) =>
    action.type === 'discard-train'
      ? corporationOf(site, String(action.by)).trains.find(({ id }) => id === action.train)?.name
      : undefined,
  );
  if (names.includes(undefined)) return held;
  const place = (action: Action) => site.corporations.findIndex(({ id }) => id === action.by);
  const sorted = held.toSorted((a, b) => place(a) - place(b));
  const queue = (actions: readonly Action[], name?: string) =>
    actions.filter((each) => names[held.indexOf(each)] === name);
  const alike = names.every((name) => queue(sorted, name).every((action, at) => action === queue(held, name)[at]));
  return alike ? sorted : held;
}

export const respelling: Respelling = {
  applies: (game) => asPrinted(game) && (game.step === 'auction' || game.step === 'discard'),
  spell(held, ours, site) {
    const last = must(held.at(-1));
    if (last.type === 'end-game') return site.step === 'auction' ? [{ ...last, by: actorOf(site) }] : held;
    if (site.step === 'auction') return auction(last, ours, site);
    return ours.step === 'discard' ? undefined : discards(held, site);
  },
};

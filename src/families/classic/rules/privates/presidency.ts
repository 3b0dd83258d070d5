import { closeCompany } from '../../../../engine/companies/ownership.ts';
import { seededDraws } from '../../../../engine/game/draws.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { CompanyId, CorporationId } from '../../../../engine/game/ids.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { corporationOf } from '../../../../engine/game/lookup.ts';
import { must } from '../../../../engine/must.ts';
import { refuse } from '../../../../engine/moves/refusals.ts';
import { refusePar, startCorporation } from '../../../../engine/shares/buying.ts';
import type { Move, Power, Step } from '../../../../engine/moves/steps.ts';
import { titleOf } from '../../../../engine/title/title.ts';

/** A2.13, A5.10: it brings a corporation's presidency, and closes when that corporation first buys a train. */
const presidencyOf = (id: CompanyId, corporationIn: (game: Game) => CorporationId): Power => ({
  onWon(game, player) {
    game.pending = [...game.pending, { kind: 'par', player, corporation: corporationIn(game) }];
  },
  onTrainBought(game, buyer) {
    if (buyer.id === corporationIn(game)) closeCompany(game, id);
  },
});

export const bringsPresidency = (id: CompanyId, corporation: CorporationId): Power =>
  presidencyOf(id, () => corporation);

/** The corporation that the seed's first number picks. */
export function drawnCorporation(game: Game): CorporationId {
  const { charters } = titleOf(game);
  return must(charters[seededDraws(game.setup.seed)() % charters.length]).id;
}

/** The same for a corporation that is drawn, in sight of all, before the auction. */
export const bringsDrawnPresidency = (id: CompanyId): Power => ({
  ...presidencyOf(id, drawnCorporation),
  onOffered(game) {
    emit(game, { type: 'corporation-drawn', company: id, corporation: drawnCorporation(game) });
  },
});

const pendingPar = (game: Game) => game.pending.find((pending) => pending.kind === 'par');

const choosePar: Move<'par'> = {
  type: 'par',
  offers(game) {
    const { player, corporation } = must(pendingPar(game));
    const pars = titleOf(game).market.pars.map(({ price }) => ({ price, cost: 0 }));
    return [{ type: 'par', by: player, corporation, pars }];
  },
  check(game, action) {
    const { corporation } = must(pendingPar(game));
    return action.corporation === corporation
      ? refusePar(game, action.price)
      : refuse('par-other', 'A2.13', { corporation });
  },
  play(game, { corporation, price }) {
    const pending = must(pendingPar(game));
    game.pending = game.pending.filter((other) => other !== pending);
    startCorporation(game, pending.player, corporationOf(game, corporation), price);
  },
};

export const parStep: Step = {
  name: 'par',
  moves: [choosePar],
  actor: (game) => must(pendingPar(game)).player,
  waits: (game) => pendingPar(game) !== undefined,
};

import { corporationOf } from '../../../engine/game/lookup.ts';
import type { Corporation, Game } from '../../../engine/game/state.ts';
import type { ShareSource } from '../../../engine/moves/actions.ts';
import { emit } from '../../../engine/moves/events.ts';
import type { Move } from '../../../engine/moves/steps.ts';
import { notePurchase, playerOnTurn } from '../../../engine/rounds/stock.ts';
import type { Funding } from '../../../engine/shares/buying.ts';

// Two rules that make up for the missing buyers at a small table.

/** Where `applies`, the rest of the IPO goes to the open market on floating, with no payment and no move of the price. */
export const releasingIpo = (funding: Funding, applies: (game: Game) => boolean): Funding => ({
  ...funding,
  emptiesIpo: applies,
  floatIfSold(game, corporation) {
    funding.floatIfSold(game, corporation);
    if (!corporation.floated || !applies(game)) return;
    emit(game, { type: 'ipo-released', corporation: corporation.id, shares: corporation.ipo });
    corporation.pool += corporation.ipo;
    corporation.ipo = 0;
  },
});

/** Whether a purchase by the player on turn first takes one of the open market's shares out of the game. */
export type Removal = (game: Game, corporation: Corporation, from: ShareSource) => boolean;

/** A buyer whose share is the one removed gets nothing and pays nothing, but has made his purchase. */
export const withRemoval = (removes: Removal, buy: Move<'buy-share'>): Move<'buy-share'> => ({
  ...buy,
  play(game, action) {
    const { corporation: id, from, irregular = false } = action;
    const corporation = corporationOf(game, id);
    if (corporation.pool === 0 || !removes(game, corporation, from)) {
      buy.play(game, action);
      return;
    }
    corporation.pool--;
    const instead = from === 'pool' && (corporation.pool === 0 || irregular);
    emit(game, { type: 'share-removed', player: playerOnTurn(game), corporation: id, instead });
    if (instead) notePurchase(game, { corporation: id, from });
    else buy.play(game, action);
  },
});

import { decision, type Game } from '../../../engine/index.ts';
import type { Advice } from '../../../guide/text/shape.ts';
import { asPrinted } from '../rules/printed.ts';

/** Advice for the moments at which the rulebook and 18xx.games differ. */
export type Moments = Readonly<Record<'contestAsPrinted' | 'contestOnSite' | 'shortAsPrinted', Advice>>;

export function adviceNow(game: Game, moments: Moments): { auction?: Advice; trains?: Advice } {
  if (game.step === 'auction' && game.bids.some(({ company }) => company === game.lots[0])) {
    return { auction: asPrinted(game) ? moments.contestAsPrinted : moments.contestOnSite };
  }
  const duty = decision(game)?.duty;
  const isShort = duty?.kind === 'buy-train' && duty.shortfall > 0;
  return isShort && asPrinted(game) ? { trains: moments.shortAsPrinted } : {};
}

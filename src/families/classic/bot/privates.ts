import { cardOf, operating, type Action, type Choice, type Game } from '../../../engine/index.ts';
import { buyCompany, buyShare, ofType } from '../../../bots/choices.ts';
import { atOnce } from '../../../bots/free-moves.ts';
import { distinct, type Option } from '../../../bots/reasons.ts';
import type { Position } from '../../../bots/tactics.ts';
import { closesSoon } from '../../../bots/value/calendar.ts';

/**
 * A private that can be exchanged for a share goes when it is about to close, unless the operating corporation could
 * still buy it and have `reserve` left.
 */
export function exchanges(game: Game, choices: readonly Choice[], reserve: number): Option[] {
  const couldSell = (power: string) =>
    game.round.kind === 'operating' &&
    game.step !== 'privates' &&
    operating(game).cash - reserve >= cardOf(game, power).price;
  return ofType(choices, 'buy-share')
    .filter(({ power, price }) => power !== undefined && price === 0 && closesSoon(game) && !couldSell(power))
    .map((choice) => atOnce(buyShare(choice)));
}

/**
 * A president who would go bankrupt offers his privates to the other players first, if that could save him. He asks
 * what he lacks, but no less than the printed price and no more than a corporation could pay.
 */
export function rescueOffer({ game, decision, choices }: Position): Action | undefined {
  if (decision.duty?.kind !== 'buy-train') return undefined;
  const sales = ofType(choices, 'sell-shares');
  const lack = sales.reduce((rest, { blocks, price }) => rest - Math.max(...blocks) * price, decision.duty.shortfall);
  const offers = ofType(choices, 'buy-company')
    .filter(({ by }) => by !== decision.actor)
    .map((choice) => {
      const { price: printed, toCorporations } = cardOf(game, choice.company);
      const price = Math.max(printed, Math.min(lack, choice.max, toCorporations?.max ?? printed));
      return { choice, printed, price };
    })
    .filter(({ choice, price }) => price <= choice.max)
    .sort((a, b) => b.printed - a.printed || b.choice.max - a.choice.max);
  const raised = distinct(offers, ({ choice }) => choice.company).reduce((sum, { price }) => sum + price, 0);
  const [offer] = offers;
  return offer && raised >= lack ? buyCompany(offer.choice, offer.price) : undefined;
}

import {
  cardOf,
  charterOf,
  corporationOf,
  leadingBid,
  must,
  nextTrain,
  titleOf,
  phaseOf,
} from '../../../engine/index.ts';
import type { Choice, CompanyCard, CompanyId, Game, PlayerId } from '../../../engine/index.ts';
import { bid, buyShare, ofType } from '../../../bots/choices.ts';
import type { Context } from '../../../bots/club/context.ts';
import type { Portfolio } from '../../../bots/club/portfolio.ts';
import { because, bestBy, type Option } from '../../../bots/reasons.ts';
import { distanceTo, homeOf, majorsOf } from '../../../bots/value/places.ts';
import { holdings, withCorporation, withLot } from '../../../bots/value/suppose.ts';
import { OWN_WEIGHTS } from './weights.ts';

/** The part of a private's projected worth that is bid. Much of it comes late, and only if a major thrives. */
const PRIVATE_PART = 0.62;
/** What a player keeps back for the major that he has yet to start. */
const MAJOR_RESERVE = 150;
const NEAR = 5;
const ORPHAN = 60;

/** A higher bid gives a minor a higher price or more cash. */
function pricesFor({ game }: Context, { company, min, max, multiple }: Choice<'bid'>): number[] {
  if (cardOf(game, company).kind !== 'minor' || game.phase === 0) return [min];
  const up = (price: number, step: number) => Math.ceil(price / step) * step;
  const prices = [min, up(min, 20), 200, up(nextTrain(game)?.price ?? 0, multiple)];
  return [...new Set(prices)].filter((price) => price >= min && price <= max);
}

/** A minor that none of its owner's majors can reach ends up buying a permanent train out of his pocket. */
function fitOf({ books, player }: Portfolio, id: string, kind: CompanyCard['kind']): number {
  const isNear = (major: string, minor: string) => distanceTo(books, major, homeOf(books, minor)) <= NEAR;
  const majors = majorsOf(books, player);
  if (kind === 'minor') return majors.some((major) => isNear(major, id)) ? 0 : -ORPHAN * (majors.length > 0 ? 1 : 0.4);
  const minors = books.corporations.filter(
    ({ kind, president, floated }) => kind === 'minor' && floated && president === player,
  );
  // A concession earns little, so a second is for somebody who has an income already.
  if (minors.length === 0 && books.phase === 0 && majors.length > 0) return -ORPHAN;
  return (
    minors.filter((minor) => isNear(id, minor.id) && !majors.some((major) => isNear(major, minor.id))).length *
    ORPHAN *
    0.5
  );
}

/** The best bid on each lot in the boxes. */
export function bidOptions(context: Context, portfolio: Portfolio): Option[] {
  const { game, player, choices } = context;
  const weights = { ...OWN_WEIGHTS, ...context.weights };
  const rate = Math.max(weights.leastRate, portfolio.rate);
  const hasMajor = portfolio.books.corporations.some(({ president, kind }) => president === player && kind === 'major');
  const reserve = !hasMajor && game.stockRound > 1 && majorsOf(portfolio.books, player).length > 0 ? MAJOR_RESERVE : 0;

  const minors = portfolio.books.corporations.filter(
    ({ president, kind, floated }) => president === player && kind === 'minor' && floated,
  );
  const isWanted = ({ company }: Choice<'bid'>) =>
    cardOf(game, company).kind !== 'minor' || minors.length < weights.minors / game.players.length;

  return ofType(choices, 'bid')
    .filter(isWanted)
    .flatMap((choice) => {
      const { company } = choice;
      const { kind, price: face, corporation } = cardOf(game, company);
      const bias = kind === 'minor' && game.phase < 2 ? weights.minorBias : 0;
      const fit = corporation === undefined ? 0 : fitOf(portfolio, corporation, kind) + bias;
      const options = pricesFor(context, choice).flatMap((price) => {
        const after = withLot(portfolio.books, player, company, price);
        if (kind === 'minor' && !portfolio.canEquip(after, must(corporation))) return [];
        const projected = portfolio.gain(after) + price;
        const part = {
          minor: weights.minorBid,
          concession: weights.concessionBid,
          private: PRIVATE_PART * weights.privateBid,
        }[kind];
        // What a minor gets back of its bid is not at stake.
        const floor = kind === 'minor' && game.phase > 1 ? price : face;
        const worth = Math.min(projected, floor + (projected - floor) * part) + fit;
        const squeezed = Math.max(0, Math.min(price, reserve - (portfolio.cash - price)));
        const contested = leadingBid(game, company) ? 0 : 1;
        const value =
          worth -
          price * (1 + rate * Math.min(1, part)) -
          0.3 * squeezed +
          contested -
          (kind === 'private' && portfolio.room < 4 ? 30 : 0);
        return { action: bid(choice, price), value, reason: because('lot-worth', { company, worth }) };
      });
      return bestBy(options, ({ value }) => value) ?? [];
    });
}

export const phaseNumber = (game: Game): number => Number(phaseOf(game).name);

/** A minor that is won starts at once, with a par and a treasury that depend on the bid. */
export function withMinorWon(game: Game, player: PlayerId, lot: CompanyId, price: number): Game | undefined {
  const { kind, corporation: id } = cardOf(game, lot);
  if (kind !== 'minor' || id === undefined) return undefined;
  const par = phaseNumber(game) === 1 ? 50 : Math.min(100, Math.floor(price / 20) * 10);
  const cell = titleOf(game).market.allPars.find((each) => each.price >= par) ?? null;
  const held = holdings(corporationOf(game, id), player, charterOf(game, id).shares);
  return withCorporation(game, id, {
    ...held,
    cell,
    cash: phaseNumber(game) < 3 ? 2 * par : price,
    ipo: 0,
    floated: true,
  });
}

/** A share bought for a private's card takes no certificate. Only the first costs its owner anything. */
export function shelteredOptions({ game, player, choices }: Context, { appraiser, books, rate }: Portfolio): Option[] {
  return ofType(choices, 'buy-share').flatMap((choice) => {
    const corporation = corporationOf(books, choice.corporation);
    if (choice.power === undefined || choice.price === 0 || !corporation.floated) return [];
    const { hold, income } = appraiser.outlook(corporation);
    const isFirst = game.companies.some(
      ({ id, shares, owner }) => id === choice.power && owner === player && shares.length === 0,
    );
    const value = isFirst ? 0.85 * hold - choice.price * (1 + rate) : hold - choice.price / 2;
    return [
      {
        action: buyShare(choice),
        value,
        reason: because('share-earns', { corporation: corporation.id, worth: hold, income }),
      },
    ];
  });
}

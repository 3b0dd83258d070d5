import { isPlayer, titleOf } from '../../engine/index.ts';
import { isProblem, problem, type Problem } from '../problem.ts';
import type { Holder, Named } from './certificates.ts';
import type { Context, Mover, Reading } from './reading.ts';
import type { SiteMove } from './schema.ts';

const idOf = ({ corporation }: Named, number: number): string => `${corporation}_${String(number)}`;

export function refuseHolder(
  { certificates }: Context,
  named: Named,
  holder: Holder,
  code: Problem['code'],
): Problem | undefined {
  const stray = named.numbers.find((number) => certificates.holderOf(named.corporation, number) !== holder);
  return stray === undefined ? undefined : problem(code, { certificate: idOf(named, stray) });
}

/** `percent` is the sum of the certificates, and a price may be stated only where one is given here. */
export function refuseFigures(
  move: SiteMove<'buy_shares' | 'sell_shares'>,
  shares: number,
  price?: number,
): Problem | undefined {
  const { percent, share_price: stated } = move;
  if (typeof percent === 'number' && percent !== shares * 10) return problem('certificates-mismatch', { percent });
  return typeof stated === 'number' && stated !== price ? problem('stated-price', { stated }) : undefined;
}

export function readPurchase(context: Context, { by }: Mover, move: SiteMove<'buy_shares'>): Reading {
  const named = context.certificates.read(move.shares);
  if (isProblem(named)) return named;
  const { corporation, numbers } = named;
  const [number = 0, second] = numbers;
  if (second !== undefined) return problem('one-certificate');
  const from = context.certificates.holderOf(corporation, number);
  if (number === 0 || (from !== 'ipo' && from !== 'pool')) {
    return problem('certificate-not-on-sale', { certificate: idOf(named, number) });
  }
  return refuseFigures(move, 1) ?? { action: { type: 'buy-share', by, corporation, from }, named: numbers };
}

/** Part of a president's certificate is sold by naming all of it, with a smaller `percent`. */
export function readSale(context: Context, { by }: Mover, move: SiteMove<'sell_shares'>): Reading {
  const { certificates } = context;
  const named = certificates.read(move.shares);
  if (isProblem(named)) return named;
  const { corporation, numbers } = named;
  if (!isPlayer(by)) return problem('certificate-not-held', { certificate: idOf(named, numbers[0] ?? 0) });
  const whole = certificates.sharesIn(named);
  const stated = (move.percent ?? NaN) / 10;
  const shares = Number.isInteger(stated) && stated >= numbers.length && stated < whole ? stated : whole;
  const keepsOrdinary = numbers.includes(0) && certificates.heldBy(corporation, by).length > numbers.length;
  const fault =
    refuseHolder(context, named, by, 'certificate-not-held') ??
    (keepsOrdinary ? problem('certificates-mismatch', { percent: shares * 10 }) : refuseFigures(move, shares));
  return fault ?? { action: { type: 'sell-shares', by, corporation, shares }, named: numbers };
}

/** A market cell is its price, row and column. */
export function readPar(
  { game }: Context,
  { by }: Mover,
  { corporation, share_price: text }: SiteMove<'par'>,
): Reading {
  const [price = NaN, row, column] = text.split(',').map(Number);
  const { pars } = titleOf(game).market;
  const cell = pars.find((par) => par.price === price);
  if (Number.isNaN(price) || (cell && (cell.row !== row || cell.column !== column))) {
    return problem('bad-field', { field: 'share_price' });
  }
  return { action: { type: 'par', by, corporation, price } };
}

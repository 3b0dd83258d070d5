import { charterOf, findCompany, isPlayer, titleOf, type Game, type Party } from '../../engine/index.ts';
import { refuse } from '../../engine/moves/refusals.ts';
import { illegal, isProblem, problem, type Problem } from '../problem.ts';
import type { Holder, Named } from './certificates.ts';
import { offered, type Context, type Reading } from './reading.ts';
import type { SiteMove } from './schema.ts';

const idOf = ({ corporation }: Named, number: number): string => `${corporation}_${String(number)}`;

function refuseHolder(
  { certificates }: Context,
  named: Named,
  holder: Holder,
  code: Problem['code'],
): Problem | undefined {
  const stray = named.numbers.find((number) => certificates.holderOf(named.corporation, number) !== holder);
  return stray === undefined ? undefined : problem(code, { certificate: idOf(named, stray) });
}

/** F6.1: `percent` is the sum of the certificates, and only an issue states a price. */
function refuseFigures(
  move: SiteMove<'buy_shares' | 'sell_shares'>,
  shares: number,
  price?: number,
): Problem | undefined {
  const { percent, share_price: stated } = move;
  if (typeof percent === 'number' && percent !== shares * 10) return problem('certificates-mismatch', { percent });
  return typeof stated === 'number' && stated !== price ? problem('stated-price', { stated }) : undefined;
}

export function readPurchase(context: Context, by: Party, move: SiteMove<'buy_shares'>): Reading {
  const named = context.certificates.read(move.shares);
  if (isProblem(named)) return named;
  const { corporation, numbers } = named;
  if (by === corporation) {
    const fault =
      refuseHolder(context, named, 'pool', 'certificate-not-on-sale') ?? refuseFigures(move, numbers.length);
    return fault ?? { action: { type: 'redeem', by: corporation, shares: numbers.length }, named: numbers };
  }
  const [number = 0, second] = numbers;
  if (second !== undefined) return problem('one-certificate');
  const from = context.certificates.holderOf(corporation, number);
  if (number === 0 || (from !== 'ipo' && from !== 'pool')) {
    return problem('certificate-not-on-sale', { certificate: idOf(named, number) });
  }
  return refuseFigures(move, 1) ?? { action: { type: 'buy-share', by, corporation, from }, named: numbers };
}

/** FB3.7 */
function readIssue(context: Context, named: Named, move: SiteMove<'sell_shares'>): Reading {
  const shares = named.numbers.length;
  const block = offered(context.game, 'issue')[0]?.blocks.find((other) => other.shares === shares);
  const fault =
    refuseHolder(context, named, 'ipo', 'certificate-not-held') ?? (block && refuseFigures(move, shares, block.price));
  return fault ?? { action: { type: 'issue', by: named.corporation, shares }, named: named.numbers };
}

/** F5.3 */
export function readSale(context: Context, by: Party, move: SiteMove<'sell_shares'>): Reading {
  const { game, certificates } = context;
  const named = certificates.read(move.shares);
  if (isProblem(named)) return named;
  const { corporation, numbers } = named;
  if (by === corporation) return readIssue(context, named, move);
  if (!isPlayer(by)) return problem('certificate-not-held', { certificate: idOf(named, numbers[0] ?? 0) });
  const charter = charterOf(game, corporation);
  if (charter.kind === 'minor') return illegal(refuse('minor-not-sold', 'B1.5'));
  const whole = certificates.sharesIn(named);
  const half = whole > numbers.length && move.percent === (whole - 1) * 10;
  const shares = half ? whole - 1 : whole;
  const keepsOrdinary = numbers.includes(0) && certificates.heldBy(corporation, by).length > numbers.length;
  const fault =
    refuseHolder(context, named, by, 'certificate-not-held') ??
    (keepsOrdinary ? problem('certificates-mismatch', { percent: shares * 10 }) : refuseFigures(move, shares));
  return fault ?? { action: { type: 'sell-shares', by, corporation, shares }, named: numbers };
}

/** F4: a market cell is its price, row and column. */
export function readPar(game: Game, by: Party, { corporation, share_price: text }: SiteMove<'par'>): Reading {
  const [price = NaN, row, column] = text.split(',').map(Number);
  const { pars } = titleOf(game).market;
  const cell = pars.find((par) => par.price === price);
  if (Number.isNaN(price) || (cell && (cell.row !== row || cell.column !== column))) {
    return problem('bad-field', { field: 'share_price' });
  }
  return { action: { type: 'par', by, corporation, price } };
}

/** A3.16: when a player buys CA from another, the site hands out `PRR_1` again. */
export function readCompanyPurchase(
  { game, certificates }: Context,
  by: Party,
  move: SiteMove<'buy_company'>,
): Reading {
  const action = { type: 'buy-company', by, company: move.company, price: move.price } as const;
  if (game.round.kind !== 'stock' || move.company !== 'CA' || !findCompany(game, 'CA')) return { action };
  if (certificates.holderOf('PRR', 1) !== 'pool') return problem('share-with-player');
  return { action: { ...action, withShare: true }, named: [1] };
}

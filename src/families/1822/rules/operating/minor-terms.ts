import { reachesStop, reachOf } from '../../../../engine/board/reach.ts';
import { citiesOf, reservedCity } from '../../../../engine/board/stations.ts';
import type { Corporation, Game } from '../../../../engine/game/state.ts';
import { hasOption, operating, operatingId, phaseReached, presidentOf } from '../../../../engine/game/lookup.ts';
import { refuseCost } from '../../../../engine/game/money.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { isPhysical } from '../../../../engine/physical/option.ts';
import { refuseCertificates } from '../../../../engine/rounds/stock-moves.ts';
import { countsTowardsLimit } from '../../../../engine/shares/holdings.ts';
import { priceOf } from '../../../../engine/shares/prices.ts';
import { homeHex, lotOfMinor } from '../minors.ts';
import type { MinorPayment } from '../vocabulary.ts';
import { findStation } from './destination.ts';

// B13.2 to B13.5: which minors the operating major may acquire, and how it may pay.

export const BOX_PRICE = 200;
const SHARES_IN_PAYMENT = [0, 1, 2];

export const isInPlay = (minor: Corporation): boolean => minor.floated;

export const minorPrice = (minor: Corporation): number => (isInPlay(minor) ? 2 * priceOf(minor) : BOX_PRICE);

export const cashWith = (game: Game, minor: Corporation, shares: number): number =>
  minorPrice(minor) - shares * priceOf(operating(game));

export function refusePayment(game: Game, minor: Corporation, shares: number): Refusal | undefined {
  const major = operating(game);
  if (shares !== 0 && !isInPlay(minor)) return refuse('minor-cash-only', 'B13.3');
  if (!SHARES_IN_PAYMENT.includes(shares) || shares > major.ipo)
    return refuse('treasury-shares', 'B13.4', { corporation: major.id, held: major.ipo });
  const cash = cashWith(game, minor, shares);
  const refusal =
    cash < 0 ? refuseCost(game, presidentOf(minor), -cash, 'B13.5') : refuseCost(game, major.id, cash, 'B13.5');
  return (
    refusal ?? (shares === 2 && countsTowardsLimit(major) ? refuseCertificates(game, presidentOf(minor)) : undefined)
  );
}

export const waysToPay = (game: Game, minor: Corporation): MinorPayment[] =>
  SHARES_IN_PAYMENT.filter((shares) => !refusePayment(game, minor, shares)).map((shares) => ({
    shares,
    cash: cashWith(game, minor, shares),
  }));

/** Whether the minor is in play or in a bid box. */
export const isOnTable = (game: Game, minor: Corporation): boolean =>
  minor.kind === 'minor' && !minor.closed && (isInPlay(minor) || game.boxes.includes(lotOfMinor(minor)));

/** Every condition but reach. The house rule lets a minor go after one turn, and never before. */
export function refuseMinor(game: Game, minor: Corporation): Refusal | undefined {
  const figures = { minor: minor.id };
  if (!isOnTable(game, minor)) return refuse('minor-not-available', 'B13.2', figures);
  if (hasOption(game, 'acquire_minor_after_one_turn')) {
    if (minor.turns === 0) return refuse('minor-not-operated', 'B13.2', figures);
  } else if (isInPlay(minor)) {
    if (minor.turns < 2) return refuse('minor-too-young', 'B13.2', figures);
  } else if (!phaseReached(game, '5')) return refuse('minor-box-too-early', 'B13.3', { phase: '5' });
  if (SHARES_IN_PAYMENT.some((shares) => !refusePayment(game, minor, shares))) return undefined;
  return refuse('minor-too-dear', 'B13.4', { corporation: operatingId(game), minor: minor.id });
}

/** The city of the minor's station or reservation; none where it has only a claim. */
export const cityOfMinor = (game: Game, minor: Corporation): number | null =>
  findStation(game, minor.id, 'home')?.station.city ?? reservedCity(game, homeHex(game, minor), minor.id);

/** On a physical board, to name a minor is to say that it is connected. */
export function reachesMinor(game: Game, minor: Corporation): boolean {
  if (isPhysical(game)) return true;
  const hex = homeHex(game, minor);
  const city = cityOfMinor(game, minor);
  const reach = reachOf(game, operatingId(game));
  return (city === null ? citiesOf(game, hex) : [city]).some((index) => reachesStop(reach, hex, index));
}

import type { Choice } from '../../../../engine/moves/choices.ts';
import { changeCompany, companiesOf, removeLot } from '../../../../engine/companies/ownership.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { Corporation, Game } from '../../../../engine/game/state.ts';
import { BANK, type PlayerId } from '../../../../engine/game/ids.ts';
import {
  consentOf,
  corporationOf,
  findCorporation,
  operating,
  operatingId,
  operatingRoundOf,
  presidentOf,
} from '../../../../engine/game/lookup.ts';
import { pay } from '../../../../engine/game/money.ts';
import { must } from '../../../../engine/must.ts';
import { refuse, refuseUnknown } from '../../../../engine/moves/refusals.ts';
import { isFirstTurn, passStep } from '../../../../engine/rounds/operating.ts';
import { addShares, settlePresidency } from '../../../../engine/shares/holdings.ts';
import type { Move, Step } from '../../../../engine/moves/steps.ts';
import { closeMinor, lotOfMinor } from '../minors.ts';
import { emptyBoxes } from '../stock/lots.ts';
import type { StationFate } from '../vocabulary.ts';
import { possibleFates, settleStation } from './minor-station.ts';
import {
  cashWith,
  isInPlay,
  isOnTable,
  minorPrice,
  reachesMinor,
  refuseMinor,
  refusePayment,
  waysToPay,
} from './minor-terms.ts';

// B13: a major names a minor, then how it pays, then what becomes of the station. Nothing changes hands before that.

const takeoverOf = (game: Game) => must(operatingRoundOf(game).takeover, 'a minor that is being acquired');

const chosenMinor = (game: Game): Corporation => corporationOf(game, takeoverOf(game).minor);

const isAcquirable = (game: Game, minor: Corporation): boolean => isOnTable(game, minor) && !refuseMinor(game, minor);

const withinReach = (game: Game): Corporation[] =>
  game.corporations.filter((minor) => isOnTable(game, minor) && reachesMinor(game, minor) && !refuseMinor(game, minor));

const nameMinor: Move<'acquire-minor'> = {
  type: 'acquire-minor',
  offers: (game) =>
    withinReach(game).map((minor): Choice<'acquire-minor'> => ({
      type: 'acquire-minor',
      by: operatingId(game),
      consent: minor.president === null ? undefined : consentOf(presidentOf(operating(game)), minor.president),
      minor: minor.id,
      price: minorPrice(minor),
      fromBox: !isInPlay(minor),
      ways: waysToPay(game, minor),
    })),
  check(game, { by, minor: id }) {
    const minor = findCorporation(game, id);
    if (!minor) return refuseUnknown('corporation', id);
    return (
      refuseMinor(game, minor) ??
      (reachesMinor(game, minor) ? undefined : refuse('minor-not-reached', 'B13.2', { corporation: by, minor: id }))
    );
  },
  play(game, { minor }) {
    operatingRoundOf(game).takeover = { minor, shares: null, done: false };
  },
};

/** The step waits even for a minor that is out of reach, and then passes by itself. */
export const minorStep: Step = {
  name: 'minor',
  moves: [nameMinor, passStep('minor')],
  actor: operatingId,
  waits(game) {
    const major = operating(game);
    if (major.kind !== 'major' || isFirstTurn(major) || operatingRoundOf(game).takeover) return false;
    return game.corporations.some((minor) => isAcquirable(game, minor));
  },
  whySkipped(game) {
    const major = operating(game);
    if (major.kind !== 'major' || !game.corporations.some((minor) => isOnTable(game, minor))) return undefined;
    return refuse(isFirstTurn(major) ? 'not-in-first-turn' : 'no-minor-open', 'B13.1', { corporation: major.id });
  },
  automatic: (game) =>
    withinReach(game).length === 0 ? { type: 'pass', by: operatingId(game), step: 'minor' } : undefined,
};

/** The owner has agreed to sell, but not yet to be paid in one way or another. */
function consentToPayment(game: Game): readonly PlayerId[] | undefined {
  const minor = chosenMinor(game);
  if (minor.president === null || waysToPay(game, minor).length < 2) return undefined;
  return consentOf(presidentOf(operating(game)), minor.president);
}

const choosePayment: Move<'pay-for-minor'> = {
  type: 'pay-for-minor',
  offers(game) {
    const minor = chosenMinor(game);
    const [consent, ways] = [consentToPayment(game), waysToPay(game, minor)];
    return [{ type: 'pay-for-minor', by: operatingId(game), consent, minor: minor.id, ways }];
  },
  check: (game, { shares }) => refusePayment(game, chosenMinor(game), shares),
  play(game, { shares }) {
    operatingRoundOf(game).takeover = { ...takeoverOf(game), shares };
  },
};

const passPayment = passStep('minor-payment', (game) =>
  consentToPayment(game) ? undefined : refuse('not-now', 'B13.4', { actor: operatingId(game), step: 'minor_payment' }),
);

/** An owner who can refuse every way of paying must not hold up the game, so the major may then do without the minor. */
const callOff: Move<'pass'> = {
  ...passPayment,
  play(game, action) {
    operatingRoundOf(game).takeover = null;
    passPayment.play(game, action);
  },
};

export const minorPaymentStep: Step = {
  name: 'minor-payment',
  moves: [choosePayment, callOff],
  actor: operatingId,
  waits: (game) => operatingRoundOf(game).takeover?.shares === null,
};

/** The major pays, and gets the minor's cash, privates and trains. The minor closes. */
function absorb(game: Game, minor: Corporation, shares: number, fate: StationFate): void {
  const major = operating(game);
  const owner = minor.president;
  const cash = cashWith(game, minor, shares);
  emit(game, { type: 'minor-acquired', corporation: major.id, minor: minor.id, owner, shares, cash, fate });
  if (cash > 0) pay(game, major.id, owner ?? BANK, cash, 'minor');
  else pay(game, must(owner), major.id, -cash, 'minor');
  if (owner === null) {
    removeLot(game, lotOfMinor(minor));
    emptyBoxes(game);
  } else addShares(major, owner, shares);
  major.ipo -= shares;
  // B19.5: the site leaves the presidency until the major's shares are next traded.
  if (!game.setup.followSite) settlePresidency(game, major);

  pay(game, minor.id, major.id, minor.cash, 'minor');
  for (const { id } of companiesOf(game, minor.id)) changeCompany(game, id, { owner: major.id });
  major.trains = [...major.trains, ...minor.trains];
  settleStation(game, minor, fate);
  closeMinor(game, minor);
}

const chooseFate: Move<'settle-station'> = {
  type: 'settle-station',
  offers: (game) => [
    {
      type: 'settle-station',
      by: operatingId(game),
      minor: takeoverOf(game).minor,
      fates: possibleFates(game, chosenMinor(game)),
    },
  ],
  check: (game, { fate }) =>
    possibleFates(game, chosenMinor(game)).includes(fate) ? undefined : refuse('no-such-option', 'B13.8'),
  play(game, { fate }) {
    const takeover = takeoverOf(game);
    absorb(game, chosenMinor(game), must(takeover.shares), fate);
    operatingRoundOf(game).takeover = { ...takeover, done: true };
  },
};

export const minorStationStep: Step = {
  name: 'minor-station',
  moves: [chooseFate],
  actor: operatingId,
  waits: (game) => operatingRoundOf(game).takeover?.done === false,
};

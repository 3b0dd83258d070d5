import { powerKeepsWaiting } from '../../../../engine/companies/ownership.ts';
import { emit } from '../../../../engine/moves/events.ts';
import type { Game } from '../../../../engine/game/state.ts';
import { BANK } from '../../../../engine/game/ids.ts';
import { operating, operatingId } from '../../../../engine/game/lookup.ts';
import { pay } from '../../../../engine/game/money.ts';
import { refuse, type Refusal } from '../../../../engine/moves/refusals.ts';
import { endStep, isFirstTurn, passStep } from '../../../../engine/rounds/operating.ts';
import { POOL_LIMIT, settlePresidency } from '../../../../engine/shares/holdings.ts';
import { cellAfter } from '../../../../engine/shares/market.ts';
import { cellOf, movePrice, priceOf } from '../../../../engine/shares/prices.ts';
import type { Move, Step } from '../../../../engine/moves/steps.ts';
import { titleOf } from '../../../../engine/title/title.ts';
import { policiesOf } from '../policies.ts';

function issuable(game: Game): number {
  const major = operating(game);
  return isFirstTurn(major) ? 0 : Math.min(major.ipo, POOL_LIMIT - major.pool);
}

function redeemable(game: Game): number {
  const major = operating(game);
  return Math.min(major.pool, Math.floor(major.cash / priceOf(major)));
}

export const issueDirection = (game: Game) => policiesOf(game).issueDirection ?? 'down';

const blocksUpTo = (most: number, price: (shares: number) => number) =>
  Array.from({ length: most }, (_, index) => ({ shares: index + 1, price: price(index + 1) }));

function refuseBlock(game: Game, action: 'issue' | 'redeem', shares: number, most: number): Refusal | undefined {
  if (Number.isInteger(shares) && shares >= 1 && shares <= most) return undefined;
  return refuse('block-too-large', 'B14.1', { corporation: operatingId(game), action, most });
}

/** Either ends the step, and brings up a change of president that B13.6 left waiting. */
function finish(game: Game): void {
  settlePresidency(game, operating(game));
  endStep(game);
}

/** B14.2: the price falls first, and the bank pays the lower price for every share. */
const issue: Move<'issue'> = {
  type: 'issue',
  barred: (game) =>
    isFirstTurn(operating(game))
      ? refuse('no-issue-in-first-turn', 'B14.2', { corporation: operatingId(game) })
      : undefined,
  offers(game) {
    const price = (shares: number) =>
      cellAfter(titleOf(game).market, cellOf(operating(game)), issueDirection(game), shares).price;
    return issuable(game) > 0
      ? [{ type: 'issue', by: operatingId(game), blocks: blocksUpTo(issuable(game), price) }]
      : [];
  },
  check: (game, { shares }) => refuseBlock(game, 'issue', shares, issuable(game)),
  play(game, { shares }) {
    const major = operating(game);
    movePrice(game, major, issueDirection(game), shares);
    major.ipo -= shares;
    major.pool += shares;
    emit(game, { type: 'issued', corporation: major.id, shares, price: priceOf(major) });
    pay(game, BANK, major.id, shares * priceOf(major), 'shares');
    finish(game);
  },
};

/** The treasury buys its own shares from the open market, and the price stays. */
const redeem: Move<'redeem'> = {
  type: 'redeem',
  offers(game) {
    const price = () => priceOf(operating(game));
    return redeemable(game) > 0
      ? [{ type: 'redeem', by: operatingId(game), blocks: blocksUpTo(redeemable(game), price) }]
      : [];
  },
  check: (game, { shares }) => refuseBlock(game, 'redeem', shares, redeemable(game)),
  play(game, { shares }) {
    const major = operating(game);
    major.pool -= shares;
    major.ipo += shares;
    emit(game, { type: 'redeemed', corporation: major.id, shares, price: priceOf(major) });
    pay(game, major.id, BANK, shares * priceOf(major), 'shares');
    finish(game);
  },
};

export const sharesStep: Step = {
  name: 'shares',
  moves: [issue, redeem, passStep('shares')],
  actor: operatingId,
  waits: (game) => issuable(game) > 0 || redeemable(game) > 0 || powerKeepsWaiting(game, 'shares'),
  whySkipped(game) {
    if (operating(game).kind !== 'major') return undefined;
    return issue.barred?.(game) ?? refuse('no-block-open', 'B14.1', { corporation: operatingId(game) });
  },
};

import type { Choice } from '../moves/choices.ts';
import { companyOf, findCompany, powerOf, transferCompany } from '../companies/ownership.ts';
import type { Company, Game, StepName } from '../game/state.ts';
import { isPlayer, type CompanyId } from '../game/ids.ts';
import { cardOf, consentOf, operating, operatingId, phaseReached, playerOf, presidentOf } from '../game/lookup.ts';
import { refuseCost } from '../game/money.ts';
import { must } from '../must.ts';
import { refuse, refuseRange, type Refusal } from '../moves/refusals.ts';
import type { ActionType } from '../moves/actions.ts';
import type { Move } from '../moves/steps.ts';

function refuseCompany(game: Game, { id, owner }: Company, rule = ''): Refusal | undefined {
  const terms = cardOf(game, id).toCorporations;
  const buyer = operating(game);
  if (!isPlayer(owner)) return refuse('company-not-for-sale', rule, { company: id });
  if (!terms?.kinds.includes(buyer.kind) || powerOf(game, id)?.offSale?.(game))
    return refuse('company-not-for-corporation', rule, { company: id, corporation: buyer.id });
  if (!phaseReached(game, terms.fromPhase))
    return refuse('company-too-early', rule, { company: id, phase: terms.fromPhase });
  return refuseCost(game, buyer.id, terms.min, rule);
}

/** Whether some player owns a private that the operating corporation could take. */
export const privateOnSale = (game: Game): boolean =>
  game.companies.some((company) => isPlayer(company.owner) && !refuseCompany(game, company));

/** The operating corporation takes a private from a player, who must agree. */
export const buyPrivate = (rule: string): Move<'buy-company'> => ({
  type: 'buy-company',
  mayAct: (game, by) => by === operatingId(game),
  offers(game) {
    const buyer = operating(game);
    const offers: Choice<'buy-company'>[] = [];
    for (const company of game.companies) {
      const { id, owner: seller } = company;
      if (!isPlayer(seller) || refuseCompany(game, company)) continue;
      const { min, max } = must(cardOf(game, id).toCorporations);
      const consent = consentOf(presidentOf(buyer), seller);
      offers.push({
        type: 'buy-company',
        by: buyer.id,
        company: id,
        seller,
        consent,
        min,
        max: Math.min(max, buyer.cash),
      });
    }
    return offers;
  },
  check(game, { company: id, price }) {
    const company = findCompany(game, id);
    if (!company) return refuse('company-not-for-sale', rule, { company: id });
    return (
      refuseCompany(game, company, rule) ??
      refuseRange(price, must(cardOf(game, id).toCorporations), rule) ??
      refuseCost(game, operatingId(game), price, rule)
    );
  },
  play(game, { company, price }) {
    transferCompany(game, company, playerOf(game, companyOf(game, company).owner), operatingId(game), price);
  },
});

/** A move that a private opens to the corporation that owns it, in that corporation's own turn and in certain steps. */
export function corporatePower<T extends ActionType>(
  id: CompanyId,
  inStep: (step: StepName) => boolean,
  move: Move<T>,
  rule = 'C8.6',
): Move<T> {
  const idle = refuse('power-needs-corporation', rule, { company: id });
  const untimely = refuse('power-not-now', rule, { company: id });
  return {
    ...move,
    barred(game) {
      const { owner } = companyOf(game, id);
      if (isPlayer(owner)) return idle;
      if (game.round.kind !== 'operating' || owner !== operatingId(game) || !inStep(game.step)) return untimely;
      return move.barred?.(game);
    },
  };
}

/** Holds up the turn until the operating corporation has made the decision that a private's power calls for. */
export function awaitPower(game: Game, company: CompanyId): void {
  game.pending = [...game.pending, { kind: 'power', corporation: operatingId(game), company }];
}

export const isPowerAwaited = (game: Game): boolean => game.pending.some(({ kind }) => kind === 'power');

/** One power may interrupt another, and is then decided first. */
export const awaitedPower = (game: Game): CompanyId | undefined =>
  game.pending.findLast((pending) => pending.kind === 'power')?.company;

export function settlePower(game: Game): void {
  const settled = game.pending.findLast(({ kind }) => kind === 'power');
  game.pending = game.pending.filter((pending) => pending !== settled);
}

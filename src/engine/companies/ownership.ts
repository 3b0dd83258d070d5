import { emit } from '../moves/events.ts';
import { blankCompany, changedCompany } from '../game/blank.ts';
import type { Company, Game, StepName } from '../game/state.ts';
import { BANK, isPlayer, type CompanyId, type Party, type PlayerId } from '../game/ids.ts';
import { cardOf, corporationOf, operatingId } from '../game/lookup.ts';
import { pay } from '../game/money.ts';
import { must } from '../must.ts';
import type { Power } from '../moves/steps.ts';
import { titleOf } from '../title/title.ts';

/** The company, if somebody owns it and it is open. */
export const findCompany = (game: Game, id: CompanyId): Company | undefined =>
  game.companies.find((company) => company.id === id);

export const companyOf = (game: Game, id: CompanyId): Company => must(findCompany(game, id), 'an open company');

export const companiesOf = (game: Game, owner: Party): Company[] =>
  game.companies.filter((company) => company.owner === owner);

export const owns = (game: Game, owner: Party, id: CompanyId): boolean => findCompany(game, id)?.owner === owner;

export function powerOf(game: Game, id: CompanyId): Power | undefined {
  const { powers, mayBePowerless } = titleOf(game);
  return mayBePowerless.includes(id) && cardOf(game, id).powerless ? undefined : powers[id];
}

export function changeCompany(game: Game, id: CompanyId, changes: Partial<Company>): void {
  game.companies = game.companies.map((company) => (company.id === id ? changedCompany(company, changes) : company));
}

export function countUse(game: Game, id: CompanyId): void {
  changeCompany(game, id, { uses: companyOf(game, id).uses + 1 });
}

/** Takes a lot off sale, with the bids on it. */
export function removeLot(game: Game, id: CompanyId): void {
  game.lots = game.lots.filter((lot) => lot !== id);
  game.bids = game.bids.filter((bid) => bid.company !== id);
}

/** A player pays the bank for a lot, which is then off sale. */
export function payForLot(game: Game, id: CompanyId, buyer: PlayerId, price: number): void {
  removeLot(game, id);
  emit(game, { type: 'company-bought', buyer, company: id, price, seller: BANK });
  pay(game, buyer, BANK, price, 'company');
}

/** The bank sells a company to a player. */
export function sellLot(game: Game, id: CompanyId, buyer: PlayerId, price: number): void {
  payForLot(game, id, buyer, price);
  game.companies = [...game.companies, blankCompany(id, buyer)];
  powerOf(game, id)?.onWon?.(game, buyer);
}

/** A player sells his private to another player or to a corporation. */
export function transferCompany(game: Game, id: CompanyId, seller: PlayerId, buyer: Party, price: number): void {
  emit(game, { type: 'company-bought', buyer, company: id, price, seller });
  pay(game, buyer, seller, price, 'company');
  changeCompany(game, id, { owner: buyer });
  if (!isPlayer(buyer)) powerOf(game, id)?.onAcquired?.(game, companyOf(game, id), corporationOf(game, buyer));
}

/** Closes a company, owned or unsold. Any cash on it goes back to the bank. */
export function closeCompany(game: Game, id: CompanyId): void {
  const company = findCompany(game, id);
  if (!company) {
    removeLot(game, id);
    return;
  }
  pay(game, { company: id }, BANK, company.cash, 'credit');
  game.companies = game.companies.filter((other) => other.id !== id);
  emit(game, { type: 'company-closed', company: id });
}

export const incomeOf = (game: Game, company: Company): number =>
  powerOf(game, company.id)?.income?.(game, company) ?? cardOf(game, company.id).revenue;

/** The bank pays every owned private its revenue. */
export function payIncome(game: Game): void {
  for (const company of game.companies) {
    const amount = incomeOf(game, company);
    pay(game, BANK, company.owner, amount, 'income', company.id);
    powerOf(game, company.id)?.onIncome?.(game, company, amount);
  }
}

/** Whether one of the operating corporation's privates makes a step wait. */
export function powerKeepsWaiting(game: Game, step: StepName): boolean {
  const owner = operatingId(game);
  return game.companies.some(
    (company) => company.owner === owner && powerOf(game, company.id)?.keepsWaiting?.(game, company, step),
  );
}

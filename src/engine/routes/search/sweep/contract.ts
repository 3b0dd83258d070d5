import type { Prize, Tariff } from '../tariff.ts';

/** A train's undertaking to earn some of the once-only prizes. Sharing those out leaves only track to compete for. */
export interface Contract {
  readonly tariff: Tariff;
  readonly claims: number;
  /** The needs that its route must meet. */
  readonly needs: number;
  readonly amount: number;
}

/** One contract for each choice of at most one prize of a kind, starting with the choice of none. */
export function contractsOf(tariff: Tariff): Contract[] {
  const add = (contract: Contract, { claim, needs, amount }: Prize): Contract => ({
    tariff,
    claims: contract.claims | claim,
    needs: contract.needs | needs,
    amount: contract.amount + amount,
  });
  const contracts: Contract[] = [{ tariff, claims: 0, needs: 0, amount: 0 }];
  for (const prize of tariff.prizes.filter(({ claim }) => claim !== 0)) {
    contracts.push(...contracts.filter(({ claims }) => !(claims & prize.claim)).map((other) => add(other, prize)));
  }
  return contracts;
}

/** Every way to give each train one of its contracts. Trains that run alike have the very same list. */
export function shareOut<T extends { readonly contract: Contract }>(
  offers: readonly (readonly T[])[],
  claimable: number,
): T[][] {
  const [first, ...rest] = offers;
  if (!first) return [[]];
  const twin = rest.indexOf(first);
  return first
    .filter(({ contract }) => (contract.claims & ~claimable) === 0)
    .flatMap((offer) =>
      shareOut(rest, claimable & ~offer.contract.claims)
        // Twins that swap their contracts would only repeat a case.
        .filter((others) => (others[twin]?.contract.claims ?? 0) <= offer.contract.claims)
        .map((others) => [offer, ...others]),
    );
}

import type { Charter, CompanyCard, CorporationKind } from '../../../engine/title/components.ts';

// The charters and cards that all titles of the family print alike.

export const [WHITE, BLACK] = ['#ffffff', '#000000'];

/** B1.5: its one certificate is worth twice its price, so it counts as two shares. */
export const minor = (id: string, name: string, hex: string, city: number | null = 0): Charter => ({
  id,
  kind: 'minor',
  name,
  color: WHITE,
  textColor: BLACK,
  home: { hex, city },
  stationCosts: [0],
  exchangeStations: 0,
  shares: 2,
  presidentShares: 2,
});

export const major = (
  id: string,
  name: string,
  [color, textColor]: [string, string],
  home: Charter['home'],
  destination: Charter['destination'],
): Charter => ({
  id,
  kind: 'major',
  name,
  color,
  textColor,
  home,
  destination,
  stationCosts: [0, 100],
  exchangeStations: 3,
  shares: 10,
  presidentShares: 2,
});

export const MAJORS: readonly CorporationKind[] = ['major'];
export const ANY: readonly CorporationKind[] = ['major', 'minor'];

/** BP0.1, BP0.2: a private has no face value, and a corporation takes it for nothing. */
export const card = (
  id: string,
  name: string,
  revenue: number,
  kinds?: readonly CorporationKind[],
  fromPhase = '1',
): CompanyCard => ({
  id,
  kind: 'private',
  name,
  price: 0,
  revenue,
  toCorporations: kinds && { kinds, fromPhase, min: 0, max: 0 },
});

const concession = ({ id, name }: Charter, index: number): CompanyCard => ({
  id: `C${String(index + 1)}`,
  kind: 'concession',
  name,
  price: 100,
  revenue: 10,
  corporation: id,
});

const minorLot = ({ id, name }: Charter): CompanyCard => ({
  id: `M${id}`,
  kind: 'minor',
  name,
  price: 100,
  revenue: 0,
  corporation: id,
});

/** All lots, in the order on which the shuffle depends. */
export const lotsOf = (
  privates: readonly CompanyCard[],
  majors: readonly Charter[],
  minors: readonly Charter[],
): CompanyCard[] => [...privates, ...majors.map(concession), ...minors.map(minorLot)];

/** A scenario's lots: those of its own corporations, and these privates by number, with two players and with more. */
export function lotsIn(
  cards: readonly CompanyCard[],
  charters: readonly Charter[],
  privates: { readonly two: readonly number[]; readonly more: readonly number[] },
  mostPlayers: number,
): CompanyCard[] {
  const moreThanTwo = Array.from({ length: mostPlayers - 2 }, (_, index) => index + 3);
  return cards.flatMap((lot) => {
    if (lot.kind !== 'private') return charters.some(({ id }) => id === lot.corporation) ? [lot] : [];
    const [two, more] = [privates.two, privates.more].map((numbers) => numbers.includes(Number(lot.id.slice(1))));
    if (two === more) return two ? [lot] : [];
    return [{ ...lot, onlyWithPlayers: two ? [2] : moreThanTwo }];
  });
}

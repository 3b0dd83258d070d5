import { BID_INCREMENT, HOLDING_LIMIT, LAST_STOCK_ROUND, must, POOL_LIMIT, type Title } from '../engine/index.ts';
import { moneyFormat } from '../i18n/money.ts';
import { formatsIn } from './formats.ts';

// The figures that the texts quote are read from the rules, and written as the language writes them.

export const percent = (shares: number): string => `${String(10 * shares)}%`;

export const commonFigures = (locale: string) => ({
  ...formatsIn(locale),
  holdingLimit: percent(HOLDING_LIMIT),
  poolLimit: percent(POOL_LIMIT),
  lastRound: String(LAST_STOCK_ROUND),
});

export type Figures = ReturnType<typeof commonFigures>;

/** The common figures, with those that need a currency. */
export function figuresOf({ currency }: Title, locale: string) {
  const money = moneyFormat(currency, locale);
  return { ...commonFigures(locale), money, raise: money(BID_INCREMENT) };
}

/** What every title's components tell. */
export function boxFigures(title: Title, locale: string) {
  const { money, either, both } = figuresOf(title, locale);
  const [fewest, most] = [must(title.seatings[0]), must(title.seatings.at(-1))];
  const four = must(title.seatings.find(({ players }) => players === 4));
  const majors = title.charters.filter(({ kind }) => kind === 'major');
  const card = (id: string) => must(title.cardById.get(id));
  const hex = (id: string) => must(title.map.findHex(id)).design;
  const pars = title.market.pars.map(({ price }) => money(price));
  return {
    bank: money(title.bank),
    fewest: String(fewest.players),
    most: String(most.players),
    cashOfFewest: money(fewest.cash),
    cashOfMost: money(most.cash),
    cashOfFour: money(four.cash),
    allCash: money(four.cash * four.players),
    limitOfFour: String(four.certificateLimit),
    privates: String(title.cards.filter(({ kind }) => kind === 'private').length),
    majors: String(majors.length),
    shares: String(must(majors[0]).shares),
    presidency: percent(must(majors[0]).presidentShares),
    pars: either(pars),
    lowestPar: must(pars[0]),
    highestPar: must(pars.at(-1)),
    phases: String(title.phases.length),
    mostRounds: String(Math.max(...title.phases.map(({ operatingRounds }) => operatingRounds))),
    trainLimits: [...new Set(title.phases.map(({ trainLimit }) => trainLimit.major))].join(' → '),
    train: (name: string) => money(must(title.trainKinds.get(name)).price),
    price: (id: string) => money(card(id).price),
    income: (id: string) => money(card(id).revenue),
    station: (index: number) => money(must(majors[0]?.stationCosts[index])),
    terrain: (id: string) => money(must(hex(id).cost)),
    places: (having: (design: ReturnType<typeof hex>) => boolean) =>
      both(title.map.hexes.flatMap(({ design }) => (having(design) && design.name ? [design.name] : []))),
  };
}

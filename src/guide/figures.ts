import { BID_INCREMENT } from '../engine/companies/bids.ts';
import { must, type CompanyCard, type Title } from '../engine/index.ts';
import { LAST_STOCK_ROUND } from '../engine/rounds/sequence.ts';
import { PRICE_CUT } from '../families/classic/rules/waterfall.ts';
import { HOLDING_LIMIT, POOL_LIMIT } from '../engine/shares/holdings.ts';
import { withInterest } from '../families/1822/rules/debt.ts';
import { regional, whole } from '../titles/1822ca/rules/index.ts';
import { BOX_PRICE } from '../families/1822/rules/operating/minor-terms.ts';
import { SLOT_FEE } from '../families/1822/rules/operating/lasting-slot.ts';
import { UNSOLD_AT_FLOAT as UNSOLD_1822CA } from '../families/1822/rules/shares.ts';
import { BIDS_PER_TURN } from '../families/1822/rules/stock/bidding.ts';
import { BOXES } from '../families/1822/rules/stock/lots.ts';
import { UNSOLD_AT_FLOAT as UNSOLD_1830 } from '../families/classic/rules/shares.ts';
import { SMALL_MAIL } from '../titles/1822ca/rules/privates/index.ts';
import { ELEVATOR_BONUS, PORT_BONUS } from '../titles/1822ca/rules/routes.ts';
import { formatsIn, type Formats } from './formats.ts';
import { PROFILES } from './titles.ts';

const percent = (shares: number): string => `${String(10 * shares)}%`;

/** What every title's components tell. */
function boxFigures(title: Title, { money, either, both }: Formats) {
  const [fewest, most] = [must(title.seatings[0]), must(title.seatings.at(-1))];
  const four = must(title.seatings.find(({ players }) => players === 4));
  const cards = (kind: CompanyCard['kind']) => title.cards.filter((card) => card.kind === kind);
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
    tokensOfFour: String(four.biddingTokens),
    privates: String(cards('private').length),
    minors: String(cards('minor').length),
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

function figures1830(formats: Formats) {
  const { title } = PROFILES['1830'];
  const diesel = must(title.depot.at(-1));
  const tradeIn = must(diesel.tradeIn);
  return {
    ...boxFigures(title, formats),
    float: percent(10 - UNSOLD_1830),
    priceCut: formats.money(PRICE_CUT),
    tradeIns: formats.either(tradeIn.names),
    tradeInPrice: formats.money(diesel.sides[0].price - tradeIn.discount),
  };
}

function figures1822CA(formats: Formats) {
  const { money, either } = formats;
  const { title } = PROFILES['1822CA'];
  const boxes = (kind: CompanyCard['kind']) => String(must(BOXES.find(([each]) => each === kind))[1]);
  const cells = must(title.market.rows[0]).flatMap((cell) => cell ?? []);
  const minorPar = must(title.market.allPars[0]).price;
  const exchange = (id: string) => String(must(title.charters.find((charter) => charter.id === id)).exchangeStations);
  return {
    ...boxFigures(title, formats),
    float: percent(10 - UNSOLD_1822CA),
    minorBoxes: boxes('minor'),
    concessionBoxes: boxes('concession'),
    privateBoxes: boxes('private'),
    bidsPerTurn: String(BIDS_PER_TURN),
    minorPar: money(minorPar),
    minorCapital: money(2 * minorPar),
    endPrice: money(must(cells.find(({ endsGame }) => endsGame)).price),
    topOfYellow: money(must(cells.findLast(({ zone }) => zone === 'yellow')).price),
    conversion: money(whole.conversion[0]),
    regionalConversion: money(regional.conversion[1]),
    boxPrice: money(BOX_PRICE),
    torontoFee: money(SLOT_FEE),
    interest: `${String(withInterest(100) - 100)}%`,
    elevator: money(ELEVATOR_BONUS),
    port: money(PORT_BONUS.plain),
    portWithGrain: money(PORT_BONUS.withGrain),
    smallMail: either(SMALL_MAIL.map(money)),
    exchangeStations: exchange('GWR'),
    exchangeStationsOfCPR: exchange('CPR'),
  };
}

/** The figures that the texts quote, read from the titles and written as the language writes them. */
export function figuresIn(locale: string) {
  const formats = formatsIn(locale);
  return {
    ...formats,
    holdingLimit: percent(HOLDING_LIMIT),
    poolLimit: percent(POOL_LIMIT),
    raise: formats.money(BID_INCREMENT),
    lastRound: String(LAST_STOCK_ROUND),
    us: figures1830(formats),
    ca: figures1822CA(formats),
  };
}

export type Figures = ReturnType<typeof figuresIn>;

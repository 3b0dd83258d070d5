import { must, type CompanyCard, type Title } from '../../../engine/index.ts';
import { boxFigures, figuresOf, percent } from '../../../guide/figures.ts';
import { withInterest } from '../rules/debt.ts';
import { SLOT_FEE } from '../rules/operating/lasting-slot.ts';
import { BOX_PRICE } from '../rules/operating/minor-terms.ts';
import { CONVERSION } from '../rules/operating/trains.ts';
import { UNSOLD_AT_FLOAT } from '../rules/shares.ts';
import { BIDS_PER_TURN } from '../rules/stock/bidding.ts';
import { BOXES } from '../rules/stock/lots.ts';

export function figures1822(title: Title, locale: string) {
  const { money } = figuresOf(title, locale);
  const boxes = (kind: CompanyCard['kind']) => String(must(BOXES.find(([each]) => each === kind))[1]);
  const minorPar = must(title.market.allPars[0]).price;
  const cells = title.market.rows.flat().flatMap((cell) => cell ?? []);
  const exchanges = title.charters
    .filter(({ kind }) => kind === 'major')
    .map(({ exchangeStations }) => exchangeStations);
  return {
    ...boxFigures(title, locale),
    tokensOfFour: String(title.seatings.find(({ players }) => players === 4)?.biddingTokens),
    minors: String(title.cards.filter(({ kind }) => kind === 'minor').length),
    float: percent(10 - UNSOLD_AT_FLOAT),
    minorBoxes: boxes('minor'),
    concessionBoxes: boxes('concession'),
    privateBoxes: boxes('private'),
    bidsPerTurn: String(BIDS_PER_TURN),
    minorPar: money(minorPar),
    minorCapital: money(2 * minorPar),
    boxPrice: money(BOX_PRICE),
    slotFee: money(SLOT_FEE),
    endPrice: money(Math.min(...cells.filter(({ endsGame }) => endsGame).map(({ price }) => price))),
    conversion: money(CONVERSION[0]),
    exchangeStations: String(Math.min(...exchanges)),
    mostExchangeStations: String(Math.max(...exchanges)),
    interest: `${String(withInterest(100) - 100)}%`,
  };
}

export type Figures1822 = ReturnType<typeof figures1822>;

/** What a title calls the things that the family's texts speak of. */
export interface Names {
  /** The major whose president's certificate is one share. */
  readonly lead: string;
  /** The minor that adds a slot, and the city in which it does. */
  readonly slotless: string;
  readonly capital: string;
  readonly permanentLocal: string;
  readonly doubleCash: string;
  readonly income: readonly [string, string];
  readonly haven: string;
  readonly stationSwap: string;
}

export type FamilyFigures = ReturnType<typeof figuresOf> & { readonly box: Figures1822; readonly names: Names };

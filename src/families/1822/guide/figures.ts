import { must, type CompanyCard, type Title } from '../../../engine/index.ts';
import { boxFigures, figuresOf, percent } from '../../../guide/figures.ts';
import { withInterest } from '../rules/debt.ts';
import { SLOT_FEE } from '../rules/operating/lasting-slot.ts';
import { BOX_PRICE } from '../rules/operating/minor-terms.ts';
import { UNSOLD_AT_FLOAT } from '../rules/shares.ts';
import { BIDS_PER_TURN } from '../rules/stock/bidding.ts';
import { BOXES } from '../rules/stock/lots.ts';

export function figures1822(title: Title, locale: string) {
  const { money } = figuresOf(title, locale);
  const boxes = (kind: CompanyCard['kind']) => String(must(BOXES.find(([each]) => each === kind))[1]);
  const minorPar = must(title.market.allPars[0]).price;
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
    interest: `${String(withInterest(100) - 100)}%`,
  };
}

export type Figures1822 = ReturnType<typeof figures1822>;

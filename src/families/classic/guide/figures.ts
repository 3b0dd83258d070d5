import { must, type Title } from '../../../engine/index.ts';
import { boxFigures, figuresOf, percent } from '../../../guide/figures.ts';
import { UNSOLD_AT_FLOAT } from '../rules/shares.ts';
import { PRICE_CUT } from '../rules/waterfall.ts';

export function classicFigures(title: Title, locale: string) {
  const common = figuresOf(title, locale);
  const diesel = must(title.depot.at(-1));
  const { names, discount } = must(diesel.tradeIn);
  const us = {
    ...boxFigures(title, locale),
    float: percent(10 - UNSOLD_AT_FLOAT),
    priceCut: common.money(PRICE_CUT),
    tradeIns: common.either(names),
    tradeInPrice: common.money(diesel.sides[0].price - discount),
  };
  return { ...common, us };
}

export type Figures = ReturnType<typeof classicFigures>;

export type ClassicFigures = Figures['us'];

import { must } from '../../../engine/index.ts';
import { classicFigures } from '../../../families/classic/guide/figures.ts';
import { figuresOf } from '../../../guide/figures.ts';
import { title1830 as title } from '../rules/index.ts';

export function figuresIn(locale: string) {
  const common = figuresOf(title, locale);
  const diesel = must(title.depot.at(-1));
  const { names, discount } = must(diesel.tradeIn);
  const us = {
    ...classicFigures(title, locale),
    tradeIns: common.either(names),
    tradeInPrice: common.money(diesel.sides[0].price - discount),
  };
  return { ...common, us };
}

export type Figures = ReturnType<typeof figuresIn>;

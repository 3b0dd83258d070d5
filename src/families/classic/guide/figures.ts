import type { Title } from '../../../engine/index.ts';
import { boxFigures, figuresOf, percent } from '../../../guide/figures.ts';
import { UNSOLD_AT_FLOAT } from '../rules/shares.ts';
import { PRICE_CUT } from '../rules/waterfall.ts';

export const classicFigures = (title: Title, locale: string) => ({
  ...boxFigures(title, locale),
  float: percent(10 - UNSOLD_AT_FLOAT),
  priceCut: figuresOf(title, locale).money(PRICE_CUT),
});

export type ClassicFigures = ReturnType<typeof classicFigures>;

import { classicFigures } from '../../../families/classic/guide/figures.ts';
import { percent } from '../../../guide/figures.ts';
import { LATE_FERRY_INCOME, title1889, UNSOLD_AT_FLOAT } from '../rules/index.ts';

export function figuresIn(locale: string) {
  const classic = classicFigures(title1889, locale);
  return {
    ...classic,
    us: { ...classic.us, float: percent(10 - UNSOLD_AT_FLOAT) },
    lateFerry: classic.money(LATE_FERRY_INCOME),
  };
}

export type Figures = ReturnType<typeof figuresIn>;

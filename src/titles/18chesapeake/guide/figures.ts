import { classicFigures } from '../../../families/classic/guide/figures.ts';
import { percent } from '../../../guide/figures.ts';
import { EXPORTED } from '../rules/exports.ts';
import { title18Chesapeake } from '../rules/index.ts';
import { LARGE_PRESIDENCY } from '../rules/two-players.ts';

export function figuresIn(locale: string) {
  const figures = classicFigures(title18Chesapeake, locale);
  return { ...figures, exported: figures.either(EXPORTED), largePresidency: percent(LARGE_PRESIDENCY) };
}

export type Figures = ReturnType<typeof figuresIn>;

import { classicFigures } from '../../../families/classic/guide/figures.ts';
import { title1830 } from '../rules/index.ts';

export const figuresIn = (locale: string) => classicFigures(title1830, locale);

export type Figures = ReturnType<typeof figuresIn>;

import type { Figures } from '../../figures.ts';
import type { Guided } from '../../titles.ts';
import type { GuideText } from '../shape.ts';
import { guide1822CA } from './guide-1822ca.ts';
import { guide1830 } from './guide-1830.ts';

export const guides = (figures: Figures): Record<Guided, GuideText> => ({
  '1830': guide1830(figures),
  '1822CA': guide1822CA(figures),
});

import type { Figures } from '../../figures.ts';
import type { Guided } from '../../titles.ts';
import type { GuideText } from '../shape.ts';
import { guide1822CA } from '../../../titles/1822ca/guide/en/page.ts';
import { guide1830 } from '../../../titles/1830/guide/en/page.ts';

export const guides = (figures: Figures): Record<Guided, GuideText> => ({
  '1830': guide1830(figures),
  '1822CA': guide1822CA(figures),
});

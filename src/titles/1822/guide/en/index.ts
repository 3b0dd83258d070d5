import { rules1822 } from '../../../../families/1822/guide/rules-en.ts';
import { mergeBooks } from '../../../../guide/reference.ts';
import type { Guide } from '../../../../guide/room.ts';
import { profile } from '../profile.ts';
import { figures } from './companion.ts';
import { page } from './page.ts';
import { britishRules, familyRules, remarks } from './rules.ts';
import { walkthrough } from './walkthrough.ts';

export const guide: Guide = {
  ...profile,
  text: {
    page: page(figures),
    rules: { ...britishRules(figures), ...mergeBooks(rules1822(figures), familyRules(figures)) },
    remarks,
    walkthrough: walkthrough(figures),
    lessons: {},
  },
};

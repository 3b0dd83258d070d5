import { classicBook } from '../../../../families/classic/guide/rules-it.ts';
import { mergeBooks } from '../../../../guide/reference.ts';
import type { Guide } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';
import { profile } from '../profile.ts';
import { page } from './page.ts';
import { rules } from './rules.ts';
import { walkthrough } from './walkthrough.ts';

const figures = figuresIn('it');
const book = mergeBooks(classicBook(figures), rules(figures));

export const guide: Guide = {
  ...profile,
  text: { walkthrough: walkthrough(figures), page: page(figures), rules: book, remarks: {}, lessons: {} },
};

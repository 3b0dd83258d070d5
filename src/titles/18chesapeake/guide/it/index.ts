import { classicBook } from '../../../../families/classic/guide/rules-it.ts';
import { mergeBooks } from '../../../../guide/reference.ts';
import type { Guide } from '../../../../guide/room.ts';
import { figuresIn } from '../figures.ts';
import { profile } from '../profile.ts';
import { page } from './page.ts';
import { remarks, rules } from './rules.ts';

const figures = figuresIn('it');

export const guide: Guide = {
  ...profile,
  text: { page: page(figures), rules: mergeBooks(classicBook(figures), rules(figures)), remarks, lessons: {} },
};

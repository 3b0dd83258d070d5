import { registerTitle } from '../engine/title.ts';
import { titles1822CA } from './1822ca/index.ts';
import { title1830 } from './1830/index.ts';

for (const title of [title1830, ...titles1822CA]) registerTitle(title);

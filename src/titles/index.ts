import { registerTitle } from '../engine/title.ts';
import { title1830 } from './1830/index.ts';

for (const title of [title1830]) registerTitle(title);

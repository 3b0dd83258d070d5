import { moneyTerms } from './glossary-money.ts';
import { playTerms } from './glossary-play.ts';
import { railwayTerms } from './glossary-railways.ts';

export const glossary = () => ({ ...playTerms, ...moneyTerms, ...railwayTerms });

import { moneyTerms } from './glossary-money.ts';
import { playTerms } from './glossary-play.ts';
import { railwayTerms } from './glossary-railways.ts';

/**
 * Each term: its names, the first as its heading; what it means; and the forms in which running text is marked.
 * A term without forms is too common, or too ambiguous, to mark.
 */
export const glossary = () => ({ ...playTerms, ...moneyTerms, ...railwayTerms });

import { fullGameOf } from '../titles/listings.ts';

export const LEARN = '/learn';
export const GLOSSARY = `${LEARN}/glossary`;
export const LESSONS = `${LEARN}/lessons`;
export const PUZZLES = `${LEARN}/puzzles`;
export const MISTAKES = `${LEARN}/mistakes`;

/** A scenario shares the guide of its full game. */
export const guidePath = (title: string, section?: string): string =>
  `${LEARN}/${fullGameOf(title)}${section ? `/${section}` : ''}`;
export const referencePath = (title: string, rule?: string): string =>
  `${guidePath(title)}/rules${rule ? `/${slugOf(rule)}` : ''}`;
export const aidPath = (title: string): string => `${guidePath(title)}/aid`;
export const walkthroughPath = (title: string): string => `${guidePath(title)}/step-by-step`;
/** Relatives share numbers, so a link from a game says whose wording it wants. */
export const rulePath = (rule: string, title?: string): string =>
  `${LEARN}/rules/${slugOf(rule)}${title ? `?of=${fullGameOf(title)}` : ''}`;
export const termPath = (term: string): string => `${GLOSSARY}/${term}`;
export const lessonPath = (lesson: string): string => `${LESSONS}/${lesson}`;
export const puzzlePath = (number: number): string => `${PUZZLES}/${String(number)}`;
export const strategyPath = (title: string, number: number): string => `${PUZZLES}/${title}/${String(number)}`;
/** `game` is the address of a table. */
export const mistakePath = (game: string, moment: number): string => `${MISTAKES}/${String(moment + 1)}?game=${game}`;

// A server takes an address with a dot in it for a file's.
const slugOf = (rule: string): string => rule.replace('.', '-');
export const ruleAt = (slug: string): string => slug.replace('-', '.');

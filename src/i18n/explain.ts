import { IntlMessageFormat } from 'intl-messageformat';
import type { Refusal } from '../engine/index.ts';
import type { Problem } from '../records/index.ts';
import { files } from './en/files.ts';
import { refusals } from './en/refusals.ts';
import { formats, type Translate } from './messages.ts';

// Which figures a sentence needs depends on a code that is known only at run time, so the keys are widened here.
type Say = (key: string, figures: Refusal['figures']) => string;

const TOPICS: Readonly<Record<string, Readonly<Record<string, string>>>> = { files, refusals };

/** The library and the command need only two topics, and must not load React, which the full translator does. */
const inEnglish: Say = (key, figures) => {
  const [topic = '', code = ''] = key.split('.');
  return String(new IntlMessageFormat(TOPICS[topic]?.[code] ?? code, 'en', formats).format(figures));
};

const LONGEST_FIGURE = 80;

/** A figure may be any text out of a file. */
const clipped = (figures: Refusal['figures']) =>
  Object.fromEntries(
    Object.entries(figures).map(([name, figure]) => [
      name,
      typeof figure === 'string' && figure.length > LONGEST_FIGURE ? `${figure.slice(0, LONGEST_FIGURE)}…` : figure,
    ]),
  );

/** Why a move was refused, in a player's words: in the language of `t`, or else in English. */
export const explainRefusal = ({ code, figures }: Refusal, t?: Translate): string =>
  ((t as Say | undefined) ?? inEnglish)(`refusals.${code}`, clipped(figures));

/** Why a file was refused, with the action at which it broke. */
export function explainProblem({ code, figures, at, refusal }: Problem, t?: Translate): string {
  const say = (t as Say | undefined) ?? inEnglish;
  const cause = say(`files.${code}`, refusal ? { reason: explainRefusal(refusal, t) } : clipped(figures));
  return at === undefined ? cause : say('files.atAction', { at: String(at), cause });
}

import { createTranslator } from 'use-intl/core';
import type { Refusal } from '../engine/index.ts';
import type { Problem } from '../records/index.ts';
import { files } from './en/files.ts';
import { refusals } from './en/refusals.ts';

// Which figures a sentence needs depends on a code that is known only at run time, so the keys are widened here.
const translatorOf = (messages: Record<string, string>) => createTranslator({ locale: 'en', messages });

const LONGEST_FIGURE = 80;

/** A figure may be any text out of a file. */
const clipped = (figures: Refusal['figures']) =>
  Object.fromEntries(
    Object.entries(figures).map(([name, figure]) => [
      name,
      typeof figure === 'string' && figure.length > LONGEST_FIGURE ? `${figure.slice(0, LONGEST_FIGURE)}…` : figure,
    ]),
  );

const sayRefusal = translatorOf(refusals);
const sayProblem = translatorOf(files);

/** Why a move was refused, in a player's words. */
export const explainRefusal = ({ code, figures }: Refusal): string => sayRefusal(code, clipped(figures));

/** Why a file was refused, with the action at which it broke. */
export function explainProblem({ code, figures, at, refusal }: Problem): string {
  const cause = sayProblem(code, refusal ? { reason: explainRefusal(refusal) } : clipped(figures));
  return at === undefined ? cause : sayProblem('atAction', { at: String(at), cause });
}

import { IntlMessageFormat } from 'intl-messageformat';
import { findRoom, listTitles, must, type Refusal, type Title } from '../engine/index.ts';
import type { Problem } from '../records/index.ts';
import { catalogueOf } from './catalogue.ts';
import { files } from './en/files.ts';
import { doing, refusals } from './en/refusals.ts';
import type { Figures, Language } from './messages.ts';

/** The library and the command need only a few topics, and must not load React, which the full translator does. */
const ENGLISH: Language = { locale: 'en', messages: { doing, files, refusals } };

const LONGEST_FIGURE = 80;

/** A figure may be any text out of a file. */
const clipped = (figures: Figures) =>
  Object.fromEntries(
    Object.entries(figures).map(([name, figure]) => [
      name,
      typeof figure === 'string' && figure.length > LONGEST_FIGURE ? `${figure.slice(0, LONGEST_FIGURE)}…` : figure,
    ]),
  );

/** A refusal does not say which title it comes from. Unless the caller does, the first that has its sentence words it. */
function sentence(
  topic: 'doing' | 'files' | 'refusals',
  code: string,
  figures: Figures,
  language: Language,
  title?: Title,
) {
  const loaded = (title ? [title] : listTitles()).filter((each) => findRoom(each, `text/${language.locale}`));
  for (const each of [...loaded, undefined]) {
    const { locale, messages, formats } = catalogueOf(language, each);
    const message = (messages[topic] as Readonly<Record<string, string>>)[code];
    if (message !== undefined) return String(new IntlMessageFormat(message, locale, formats).format(figures));
  }
  return undefined;
}

/** Why a move was refused, in a player's words. */
export function explainRefusal({ code, figures }: Refusal, language = ENGLISH, title?: Title): string {
  const doingIn = (step: string) => sentence('doing', step, {}, language, title);
  const more = code === 'not-now' && { doing: doingIn(String(figures.step)) ?? doingIn('other') ?? '' };
  return sentence('refusals', code, { ...clipped(figures), ...more }, language, title) ?? code;
}

/** Why a file was refused, with the action at which it broke. */
export function explainProblem(problem: Problem, language = ENGLISH, title?: Title): string {
  const { code, figures, at, refusal } = problem;
  const given = refusal ? { reason: explainRefusal(refusal, language, title) } : clipped(figures);
  const behind = problem.cause ? ` ${explainProblem(problem.cause, language, title)}` : '';
  const cause = (sentence('files', code, given, language, title) ?? code) + behind;
  return at === undefined ? cause : must(sentence('files', 'atAction', { at: String(at), cause }, language, title));
}

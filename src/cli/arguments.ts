import { InvalidArgumentError, Option } from 'commander';
import { listTitles, must } from '../engine/index.ts';
import { LOCALES } from '../i18n/locale.ts';
import '../titles/index.ts';

/** Reads a whole number from 0 to `max`. */
export const upTo =
  (max: number) =>
  (text: string): number => {
    if (/^\d+$/.test(text) && Number(text) <= max) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number${max < 2 ** 31 ? ` up to ${String(max)}` : ''}.`);
  };

function withSwitch(text: string, earlier: Readonly<Record<string, boolean>> | undefined) {
  const [, id, state = 'on'] = /^([^=]+)(?:=(on|off))?$/.exec(text) ?? [];
  if (id === undefined) throw new InvalidArgumentError('It must be NAME, NAME=on or NAME=off.');
  return { ...earlier, [id]: state === 'on' };
}

export const titleOption = (): Option =>
  new Option('--option <name[=off]>', 'switch one of the title’s options on or off; may be repeated').argParser(
    withSwitch,
  );

export const languageOption = (of: string): Option =>
  new Option('--language <code>', `the language of ${of}`).choices(LOCALES).default('en');

const titles = listTitles().map(({ id }) => id);
export const TITLES = titles.join(', ');
export const FIRST_TITLE = must(titles[0]);
export const FILE = 'a Binario save or a record of 18xx.games';
export const LENIENT = 'pay what a record states for a route that breaks the rules, as 18xx.games did';

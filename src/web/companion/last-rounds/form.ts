import type { Title } from '../../../engine/index.ts';
import type { Field, Flaw, Sheet } from './sheet.ts';

/** What each part of the form is given. */
export interface Form {
  readonly title: Title;
  readonly sheet: Sheet;
  readonly change: (changes: Partial<Sheet>) => void;
  readonly names: readonly string[];
  readonly flaws: readonly Flaw[];
  /** Whether the fields that few games need are on show. */
  readonly detailed: boolean;
}

/** A field that is still empty is not yet wrong. */
export const isMistake = ({ fault }: Flaw): boolean => fault !== 'missing' && fault !== 'row';

export const isWrong = ({ flaws }: Form, of: Field['of'], name: Field['name']): boolean =>
  flaws.some((flaw) => flaw.of === of && flaw.name === name && isMistake(flaw));

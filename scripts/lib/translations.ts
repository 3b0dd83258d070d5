import {
  isArgumentElement,
  isLiteralElement,
  isPluralElement,
  isPoundElement,
  isSelectElement,
  isTagElement,
  parse,
  type MessageFormatElement,
} from '@formatjs/icu-messageformat-parser';

type Tree = Readonly<Record<string, unknown>>;

function namesIn(elements: readonly MessageFormatElement[]): string[] {
  return elements.flatMap((element) => {
    if (isLiteralElement(element) || isPoundElement(element)) return [];
    if (isTagElement(element)) return [element.value, ...namesIn(element.children)];
    const branches = isPluralElement(element) || isSelectElement(element) ? Object.values(element.options) : [];
    return [element.value, ...branches.flatMap(({ value }) => namesIn(value))];
  });
}

function faultIn(english: string, translated: unknown): string | undefined {
  if (typeof translated !== 'string' || (translated === '' && english !== '')) return 'is missing';
  try {
    const given = namesIn(parse(english));
    const stray = namesIn(parse(translated)).find((name) => !given.includes(name));
    if (stray !== undefined) return `uses {${stray}}, which it is not given`;
    const lost = parse(english)
      .filter(isArgumentElement)
      .find(({ value }) => !namesIn(parse(translated)).includes(value));
    return lost && `leaves out {${lost.value}}`;
  } catch {
    return 'is not a valid message';
  }
}

/** What is wrong with a translation, a line for each message. The build stops unless it is nothing. */
export function auditTranslation(english: object, translated: object | undefined, within = ''): string[] {
  return Object.entries(english as Tree).flatMap(([key, message]) => {
    const twin = (translated as Tree | undefined)?.[key];
    if (typeof message === 'object' && message !== null)
      return auditTranslation(message, twin ?? undefined, `${within}${key}.`);
    const fault = typeof message === 'string' ? faultIn(message, twin) : undefined;
    return fault === undefined ? [] : [`${within}${key} ${fault}`];
  });
}

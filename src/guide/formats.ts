export function formatsIn(locale: string) {
  const either = new Intl.ListFormat(locale, { type: 'disjunction' });
  const both = new Intl.ListFormat(locale, { type: 'conjunction' });
  const plurals = new Intl.PluralRules(locale);
  return {
    either: (items: readonly string[]) => either.format(items),
    both: (items: readonly string[]) => both.format(items),
    count: (count: number, one: string, other: string) =>
      `${String(count)} ${plurals.select(count) === 'one' ? one : other}`,
  };
}

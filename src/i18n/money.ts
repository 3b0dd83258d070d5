const AMOUNT = /\$\{(\w+), number\}|\{(\w+), number, money\}/g;

/** Players write $2.400 in Italian too, where the currency format would give 2400 $. */
export function withDollarsFirst<Messages extends object>(messages: Messages): Messages {
  const rewrite = (value: string | object) =>
    typeof value === 'string' ? value.replace(AMOUNT, '$${$1$2, number, grouped}') : withDollarsFirst(value);
  const entries = Object.entries(messages as Record<string, string | object>);
  return Object.fromEntries(entries.map(([key, value]) => [key, rewrite(value)])) as Messages;
}

/** An amount on its own: $2,400 or $2.400. */
export function moneyFormat(locale: string): (amount: number) => string {
  const digits = new Intl.NumberFormat(locale, { useGrouping: true, maximumFractionDigits: 0 });
  return (amount) => `${amount < 0 ? '-' : ''}$${digits.format(Math.abs(amount))}`;
}

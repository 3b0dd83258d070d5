import type { MessageTree } from './messages.ts';

const DIGITS = { useGrouping: true, maximumFractionDigits: 0 } as const;

const moneyIn = (currency: string) =>
  ({ style: 'currency', currency, currencyDisplay: 'narrowSymbol', maximumFractionDigits: 0 }) as const;

/** The named formats that messages use. An amount is a bare number where no title gives it a currency. */
export const formatsFor = (currency?: string) => ({
  number: { digits: DIGITS, money: currency === undefined ? DIGITS : moneyIn(currency) },
});

function symbolOf(currency: string, locale: string): { symbol: string; leads: boolean } {
  const parts = new Intl.NumberFormat(locale, moneyIn(currency)).formatToParts(1);
  const at = parts.findIndex(({ type }) => type === 'currency');
  return { symbol: parts[at]?.value ?? currency, leads: at === 0 };
}

/** Players write the symbol before the amount, as the cards do, even in a language that would put it after. */
export function withSymbolFirst(messages: MessageTree, currency: string, locale: string): MessageTree {
  const { symbol, leads } = symbolOf(currency, locale);
  const rewrite = (tree: MessageTree): MessageTree =>
    Object.fromEntries(
      Object.entries(tree).map(([key, value]) => [
        key,
        typeof value === 'string'
          ? value.replace(/\{(\w+), number, money\}/g, (_, name: string) => `${symbol}{${name}, number, digits}`)
          : rewrite(value),
      ]),
    );
  return leads ? messages : rewrite(messages);
}

/** Words an amount on its own. */
export function moneyFormat(currency: string, locale: string): (amount: number) => string {
  const { symbol } = symbolOf(currency, locale);
  const digits = new Intl.NumberFormat(locale, DIGITS);
  return (amount) => `${amount < 0 ? '-' : ''}${symbol}${digits.format(Math.abs(amount))}`;
}

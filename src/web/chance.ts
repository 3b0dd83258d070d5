// `getRandomValues`, unlike `randomUUID`, also exists on a page served over plain HTTP.

export const MAX_SEED = 2 ** 31 - 1;

const randomBelow = (limit: number): number => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) % limit;

export const freshSeed = (): number => 1 + randomBelow(999_999_999);

export const freshId = (): string => Array.from({ length: 10 }, () => randomBelow(36).toString(36)).join('');

export function shuffled<Item>(items: readonly Item[]): Item[] {
  const hat = [...items];
  return items.flatMap(() => hat.splice(randomBelow(hat.length), 1));
}

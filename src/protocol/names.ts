/** Control characters, halves of a surrogate pair, and the marks that turn the direction of what follows. */
export const NOT_ON_A_LINE = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;

/** A name as it looks, so that two which cannot be told apart count as one. */
export const lookOf = (text: string): string =>
  text
    .normalize('NFKC')
    .replace(/[\p{Default_Ignorable_Code_Point}\u2800]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase();

export const isAmong = (name: string, names: readonly (string | null)[]): boolean =>
  names.some((other) => other !== null && lookOf(other) === lookOf(name));

/** The name itself if it is free, and otherwise with a number. */
export function freeName(name: string, taken: readonly (string | null)[]): string {
  let free = name;
  for (let number = 2; isAmong(free, taken); number++) free = `${name} ${number}`;
  return free;
}

const WIDTHS: readonly (readonly [RegExp, number])[] = [
  [/[ijlI'. ]/, 0.27],
  [/[frt1()-]/, 0.39],
  [/[mwMW]/, 0.88],
  [/[A-Z&]/, 0.69],
  [/[\d$]/, 0.63],
];

/** About how wide a text is set. Drawings hold their texts to this width, so no font can make them overlap. */
export const textWidth = (text: string, fontSize: number): number =>
  Array.from(text).reduce((sum, letter) => sum + (WIDTHS.find(([kind]) => kind.test(letter))?.[1] ?? 0.58), 0) *
  fontSize;

export const widestLine = (lines: readonly string[], fontSize: number): number =>
  Math.max(...lines.map((line) => textWidth(line, fontSize)));

/** A name on one line and, if it can be broken, on the two lines that are most alike in length. */
export function waysToSet(name: string): string[][] {
  const breaks = Array.from(name.matchAll(/[ -]/g), ({ index }) => [
    name.slice(0, index + 1).trim(),
    name.slice(index + 1),
  ]);
  return [[name], ...breaks.sort((a, b) => widestLine(a, 1) - widestLine(b, 1)).slice(0, 1)];
}

import type { Remarks } from './text/shape.ts';

/** A common term's or rule's text, followed by what some titles add to it. Relatives may add the same. */
export const withRemarks = (text: string, id: string, titles: readonly { readonly remarks: Remarks }[]): string =>
  [text, ...new Set(titles.flatMap(({ remarks }) => remarks[id] ?? []))].join(' ');

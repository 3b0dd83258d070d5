import { diff3Merge } from 'node-diff3';

/** Two edits of one text, put together line by line. Where both have changed the same lines, both wordings stay. */
export function mergeNotes(base: string, mine: string, theirs: string): string {
  const lines = (text: string) => (text === '' ? [] : text.split('\n'));
  return diff3Merge(lines(mine), lines(base), lines(theirs))
    .flatMap(({ ok = [], conflict }) =>
      conflict ? [...conflict.b, ...conflict.a.filter((line) => !conflict.b.includes(line))] : ok,
    )
    .join('\n');
}

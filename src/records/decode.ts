import { problem, type Problem } from './problem.ts';

const MEGABYTE = 2 ** 20;

/** Some sixty times the longest game that we know. */
export const MAX_FILE_BYTES = 16 * MEGABYTE;

export const TOO_LARGE = problem('too-large', { megabytes: MAX_FILE_BYTES / MEGABYTE });

/** A game begins with ASCII, so UTF-16 shows by its zero bytes even without a byte order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  return (first === 0xfe && second === 0xff) || first === 0 ? 'utf-16be' : 'utf-8';
}

function textOf(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // What Windows editors call ANSI.
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

/** Games are passed around in chat, and copied from there with their code fence. */
const withoutFence = (text: string): string =>
  text.startsWith('```') && text.endsWith('```')
    ? text
        .replace(/^```\w*/, '')
        .slice(0, -3)
        .trim()
    : text;

/** The JSON in a file, in whichever encoding an editor or a shell has saved it. */
export function decodeJson(bytes: Uint8Array): { readonly data: unknown } | Problem {
  if (bytes.length > MAX_FILE_BYTES) return TOO_LARGE;
  const text = withoutFence(textOf(bytes).trim());
  if (text === '') return problem('empty');
  try {
    return { data: JSON.parse(text) };
  } catch {
    return problem(text.startsWith('{') ? 'broken-json' : 'not-json');
  }
}

import { MAX_FILE_BYTES, TOO_LARGE } from './limits.ts';
import { problem, type Problem } from './problem.ts';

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

/** As browsers save a page: as HTML, as MHTML, or in Safari's archive. */
const WEB_PAGE =
  /^<(!doctype html|html|head|body|meta|!--)|^(from: <saved by|mime-version:)|^bplist00.*WebMainResource/is;
const ADDRESS = /^https?:\/\/\S+$/i;

/** The JSON in a file, in whichever encoding an editor or a shell has saved it. */
export function decodeJson(contents: Uint8Array | string): { readonly data: unknown } | Problem {
  if (contents.length > MAX_FILE_BYTES) return TOO_LARGE;
  const text = withoutFence((typeof contents === 'string' ? contents : textOf(contents)).trim());
  if (text === '') return problem('empty');
  try {
    return { data: JSON.parse(text) };
  } catch {
    if (text.startsWith('{')) return problem('broken-json');
    return problem(WEB_PAGE.test(text.slice(0, 1000)) ? 'web-page' : ADDRESS.test(text) ? 'address' : 'not-json');
  }
}

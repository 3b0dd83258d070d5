import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { printParseErrorCode, visit, type ParseErrorCode } from 'jsonc-parser';
import { MAX_CONTAINERS, MAX_FIELD_NAMES, MAX_FILE_BYTES, TOO_LARGE } from './limits.ts';
import { problem, type Problem, type ProblemCode } from './problem.ts';

// From a file to its JSON. Nothing here needs a title, so the browser can learn which one to load.

/** How the things begin that people take for a game. */
const MISTAKES: readonly (readonly [ProblemCode, RegExp])[] = [
  // As browsers save a page: as HTML, as MHTML, or in Safari's archive.
  [
    'web-page',
    /^<(!doctype html|html|head|body|meta|!--)|^(from: <saved by|mime-version:)|^bplist00.*WebMainResource/is,
  ],
  ['address', /^https?:\/\/\S+$/i],
  // Rails writes Java's serialised objects.
  ['rails-save', /^\xac\xed/],
  ['text-log', /-- (Phase|Stock Round|Operating Round) |^\[\d\d:\d\d\]/],
];

const HEAD = 4000;

const mistakeIn = (head: string): ProblemCode | undefined => MISTAKES.find(([, pattern]) => pattern.test(head))?.[0];

/** Games are passed around in chat, and copied from there with their code fence. */
const withoutFence = (text: string): string => {
  const fenced = text.trim();
  return fenced.startsWith('```') && fenced.endsWith('```') ? fenced.replace(/^```\w*/, '').slice(0, -3) : text;
};

function isTooComplex(text: string): boolean {
  if (text.length <= MAX_CONTAINERS) return false;
  const names = new Set<string>();
  let containers = 0;
  function stopIf(isOver: boolean): void {
    if (isOver) throw new RangeError();
  }
  const open = () => stopIf(++containers > MAX_CONTAINERS);
  const onObjectProperty = (name: string) => stopIf(names.add(name).size > MAX_FIELD_NAMES);
  try {
    visit(text, { onObjectBegin: open, onArrayBegin: open, onObjectProperty });
    return false;
  } catch {
    return true;
  }
}

/** Where JSON that does not parse goes wrong. Not every browser's own parser says that. */
function faultIn(text: string): Problem {
  const end = text.trimEnd().length;
  let fault = problem('too-complex');
  function onError(code: ParseErrorCode, offset: number, length: number, line: number, column: number): never {
    const isAtEnd = offset + length >= end && !/[\]}]/.test(text.charAt(offset));
    // The site's Download button hands the game over in an address, of which a browser drops all from the first #.
    const isAtHash = isAtEnd && printParseErrorCode(code) === 'UnexpectedEndOfString' && !/#|"binario"/.test(text);
    fault = isAtHash
      ? problem('cut-at-hash', { words: text.slice(Math.max(offset + 1, end - 30), end) })
      : problem(isAtEnd ? 'cut-short' : 'broken-json', { line: line + 1, column: column + 1 });
    throw new SyntaxError();
  }
  try {
    visit(text, { onError }, { disallowComments: true });
  } catch {
    // Only the first fault matters. Lists that are nested too deeply to follow end here as well.
  }
  return fault;
}

/** The JSON in a file's bytes, or in its text. */
export function readFile(contents: Uint8Array | string): { readonly data: unknown } | Problem {
  if (contents.length > MAX_FILE_BYTES) return TOO_LARGE;
  if (typeof contents !== 'string') {
    try {
      return readFile(new TextDecoder(getBOMEncoding(contents) ?? 'utf-8', { fatal: true }).decode(contents));
    } catch {
      return problem(mistakeIn(String.fromCharCode(...contents.subarray(0, HEAD))) ?? 'not-utf8');
    }
  }
  const text = withoutFence(contents);
  const trimmed = text.trim();
  if (trimmed === '') return problem('empty');
  if (isTooComplex(trimmed)) return problem('too-complex');
  try {
    return { data: JSON.parse(trimmed) };
  } catch {
    return trimmed.startsWith('{')
      ? faultIn(text.replace(/^\ufeff/, ''))
      : problem(mistakeIn(trimmed.slice(0, HEAD)) ?? 'not-json');
  }
}

const plainly = (title: string): string => title.toLowerCase().replace(/[\s_-]/g, '');

/** The site writes a space where we have a hyphen. */
export const isSameTitle = (one: string, other: string): boolean => plainly(one) === plainly(other);

const fieldOf = (data: unknown, key: string): unknown =>
  typeof data === 'object' && data !== null ? Reflect.get(data, key) : undefined;

/** Which of these titles a save or a record is of. */
export function titleIn(data: unknown, titles: readonly { readonly id: string }[]): string | undefined {
  const title = fieldOf(fieldOf(data, 'setup') ?? data, 'title');
  return typeof title === 'string' ? titles.find(({ id }) => isSameTitle(id, title))?.id : undefined;
}

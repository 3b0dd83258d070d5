import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The reference material: real games and the titles' facts. It lies beside the project, and may be missing. */
export const SHARED = fileURLToPath(new URL('../../../shared', import.meta.url));

export const readJson = (file: string | URL) => JSON.parse(readFileSync(file, 'utf8'));

/** The objects of a JSON Lines file; none if there is no such file. */
export function readLines<Line>(file: string): Line[] {
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  return text.split('\n').flatMap((line) => (line.trim() ? [JSON.parse(line)] : []));
}

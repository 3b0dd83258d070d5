import { existsSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';

/** Node's own `recursive` never returns where a file system takes no new folders, as under /proc. */
export function makeFolder(folder: string, mode?: number): void {
  if (existsSync(folder) || dirname(folder) === folder) return;
  makeFolder(dirname(folder), mode);
  mkdirSync(folder, { mode });
}

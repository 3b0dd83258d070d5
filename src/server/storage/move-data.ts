import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { codeOf, reasonOf, ServerError } from '../errors.ts';
import { makeFolder } from './folder.ts';
import { refuseIfInUse } from './sqlite.ts';

const holdsAnything = (folder: string): boolean =>
  fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() === true && fs.readdirSync(folder).length > 0;

/** Whether the data still lies in `old`. It refuses to choose between two folders that both hold some. */
export function isLeftIn(old: string, folder: string): boolean {
  if (!holdsAnything(old)) return false;
  if (!holdsAnything(folder)) return true;
  if (fs.realpathSync(old) === fs.realpathSync(folder)) return false;
  throw new ServerError(
    `There are two data folders, and Binario will not choose between them:\n  ${old}\n  ${folder}\n` +
      'Name the one to use with --data, or rename the other. Nothing has been changed.',
  );
}

/** The old folder goes only when its copy is whole and on the disk, and the copy goes if the old one cannot. */
function moveAcrossDisks(old: string, folder: string): void {
  const [draft, husk] = [`${folder}.part`, `${old}.moved`];
  try {
    fs.cpSync(old, draft, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
    fs.chmodSync(draft, 0o700);
    for (const file of fs.readdirSync(draft, { withFileTypes: true }).filter((entry) => entry.isFile()))
      fs.appendFileSync(join(draft, file.name), '', { flush: true });
    fs.renameSync(draft, folder);
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  try {
    // A container's volume cannot be renamed, and its games must stay on it.
    fs.renameSync(old, husk);
  } catch (error) {
    fs.rmSync(folder, { recursive: true });
    throw error;
  }
  fs.rmSync(husk, { recursive: true });
}

/** Moves a data folder that no server is using, with all that is in it. Of a link, only the link is moved. */
export function moveData(old: string, folder: string): void {
  refuseIfInUse(old);
  try {
    makeFolder(dirname(folder), 0o700);
    if (fs.existsSync(folder)) fs.rmdirSync(folder);
    if (fs.lstatSync(old).isSymbolicLink()) {
      fs.symlinkSync(fs.realpathSync(old), folder, 'junction');
      fs.unlinkSync(old);
      return;
    }
    try {
      fs.renameSync(old, folder);
    } catch (error) {
      if (codeOf(error) !== 'EXDEV') throw error;
      moveAcrossDisks(old, folder);
    }
  } catch (cause) {
    throw new ServerError(
      `The data folder ${old} could not be moved to ${folder} (${reasonOf(cause)}). To use it where it is, name it with --data.`,
      { cause },
    );
  }
}

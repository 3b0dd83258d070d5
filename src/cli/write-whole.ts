import { accessSync, chmodSync, constants, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';

/** Writes a file whole or not at all. One that it replaces must be writable, and hands on its mode. */
export function writeWhole(file: string, text: string | Uint8Array): void {
  const old = statSync(file, { throwIfNoEntry: false });
  if (old) accessSync(file, constants.W_OK);
  const draft = `${file}.${process.pid}.part`;
  try {
    writeFileSync(draft, text, { mode: old?.mode, flush: true });
    if (old) chmodSync(draft, old.mode);
    renameSync(draft, file);
  } finally {
    rmSync(draft, { force: true });
  }
}

// A SQLite database has one writer, so the operator's commands must find the server that holds it.
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const fileIn = (folder: string): string => join(folder, 'binario.address');

export const forgetAddress = (folder: string): void => rmSync(fileIn(folder), { force: true });

export function leaveAddress(folder: string, address: string): void {
  try {
    writeFileSync(fileIn(folder), address, { mode: 0o600 });
  } catch {
    // A server whose disk is full still starts.
  }
}

export const addressIn = (folder: string): string => readFileSync(fileIn(folder), 'utf8');

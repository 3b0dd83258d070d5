import { must } from '../../engine/index.ts';
import { formatSave, type Save } from '../../records/index.ts';
import { readGame } from './database.ts';

const KEEP_URL_MS = 60_000;

export function download(save: Save): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([formatSave(save)], { type: 'application/json' }));
  link.download = `binario-${save.setup.title}-${new Date().toISOString().slice(0, 10)}-${save.log.length}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

export async function downloadStored(id: string): Promise<void> {
  download(must(await readGame(id), 'a stored game'));
}

import { formatSave, type Save } from '../records/index.ts';

const KEEP_URL_MS = 60_000;

export function download(save: Save): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([formatSave(save)], { type: 'application/json' }));
  link.download = `binario-${save.setup.title}-${new Date().toISOString().slice(0, 10)}-${save.log.length}.json`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

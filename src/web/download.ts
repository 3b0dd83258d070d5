import { formatSave, type Save } from '../records/save.ts';

const KEEP_URL_MS = 60_000;

export function downloadFile(name: string, content: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(content);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_URL_MS);
}

/** What a game's files are called, without an ending. */
export const fileNameOf = ({ setup, log }: Save): string =>
  `binario-${setup.title}-${new Date().toISOString().slice(0, 10)}-${log.length}`;

export function download(save: Save): void {
  downloadFile(`${fileNameOf(save)}.json`, new Blob([formatSave(save)], { type: 'application/json' }));
}

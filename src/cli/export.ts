import { isPhysical } from '../engine/index.ts';
import type { Locale } from '../i18n/locale.ts';
import { exportRecord, formatRecord, formatSave } from '../records/index.ts';
import { openGameFile } from './game-file.ts';
import { fail, write } from './output.ts';

export const FORMATS = ['18xx.games', 'binario', 'log', 'ledger'] as const;

interface ExportOptions {
  readonly format: (typeof FORMATS)[number];
  readonly language: Locale;
  readonly lenient?: true;
}

export async function exportGame(file: string, { format, language, lenient }: ExportOptions): Promise<void> {
  const opened = await openGameFile(file, { lenient });
  if (!opened.ok) {
    fail(`${file}: ${opened.error.message}`);
    return;
  }
  const { save, game } = opened;
  // The catalogues are large, and the other commands must not pay for them.
  const [{ LANGUAGES }, { wordsFor }, { explainDeparture, transcriptOf }] = await Promise.all([
    import('../i18n/languages.ts'),
    import('../i18n/words.ts'),
    import('../i18n/transcript.ts'),
  ]);
  const words = wordsFor(game, LANGUAGES[language]);
  switch (format) {
    case 'binario':
      write(formatSave(save));
      break;
    case 'log':
      write(transcriptOf(save, words));
      break;
    case 'ledger':
      write((await import('../i18n/ledger-csv.ts')).ledgerCsv(save, words.language));
      break;
    case '18xx.games': {
      if (isPhysical(save)) {
        fail(`${file}: ${words.t('files.noMap')}`);
        break;
      }
      const { record, departure } = exportRecord(save);
      write(formatRecord(record));
      if (departure) fail(`${file}: ${explainDeparture(departure, words)}`);
    }
  }
}

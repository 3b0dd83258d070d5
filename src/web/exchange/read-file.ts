import { findTitle } from '../../engine/index.ts';
import { explainProblem } from '../../i18n/explain.ts';
import type { Translate } from '../../i18n/messages.ts';
import { liveMoves, MAX_FILE_BYTES, openFile, type Save } from '../../records/index.ts';
import { LISTINGS } from '../titles/listings.ts';
import { loadRecord } from '../titles/record.ts';
import { loadText } from '../titles/text.ts';
import { language } from '../app/language.ts';

/** A file that cannot be taken as it is, and what can still be had of it. */
export interface Refused {
  readonly cause: string;
  /** All that came before the action at which it broke. */
  readonly start?: { readonly save: Save; readonly moves: number } | undefined;
  /** Whether 18xx.games would have gone on from there. */
  readonly forgivable?: boolean;
}

export async function readGameFile(file: Blob, lenient: boolean, t: Translate): Promise<Save | Refused> {
  // One byte over the limit is enough to have a huge file refused without reading it all.
  const buffer = await file
    .slice(0, MAX_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer) return { cause: t('exchange.in.unreadable') };
  const bytes = new Uint8Array(buffer);
  await Promise.all(LISTINGS.map(({ id }) => loadRecord(id)));
  const opened = openFile(bytes, { lenient });
  if (opened.ok) return opened.save;

  const { problem, save } = opened;
  if (save) await loadText(save.setup.title);
  const moves = save ? liveMoves(save.log).length : 0;
  const again = lenient || problem.at === undefined ? opened : openFile(bytes, { lenient: true });
  return {
    cause: explainProblem(problem, language.get(), save && findTitle(save.setup.title)),
    start: save && moves > 0 ? { save, moves } : undefined,
    forgivable: again.ok || (again.problem.at ?? 0) > (problem.at ?? 0),
  };
}

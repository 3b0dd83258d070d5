import { findTitle } from '../../engine/index.ts';
import { explainProblem } from '../../i18n/explain.ts';
import type { Translate } from '../../i18n/messages.ts';
import {
  isProblem,
  liveMoves,
  MAX_FILE_BYTES,
  openData,
  readFile,
  titleIn,
  type Problem,
  type Save,
} from '../../records/index.ts';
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
  /** The whole game, where every move is legal and yet it may not be the one that was played. */
  readonly doubted?: Save;
}

async function explain(problem: Problem, save?: Save): Promise<string> {
  if (save) await loadText(save.setup.title);
  return explainProblem(problem, language.get(), save && findTitle(save.setup.title));
}

export async function readGameFile(file: Blob, lenient: boolean, t: Translate): Promise<Save | Refused> {
  // One byte over the limit is enough to have a huge file refused without reading it all.
  const buffer = await file
    .slice(0, MAX_FILE_BYTES + 1)
    .arrayBuffer()
    .catch(() => undefined);
  if (!buffer) return { cause: t('exchange.in.unreadable') };
  const read = readFile(new Uint8Array(buffer));
  if (isProblem(read)) return { cause: await explain(read) };
  await loadRecord(titleIn(read.data, LISTINGS) ?? '');
  const opened = openData(read.data, { lenient });
  if (opened.ok)
    return opened.warning ? { cause: await explain(opened.warning, opened.save), doubted: opened.save } : opened.save;

  const { problem, save } = opened;
  const moves = save ? liveMoves(save.log).length : 0;
  const again = lenient || problem.at === undefined ? opened : openData(read.data, { lenient: true });
  return {
    cause: await explain(problem, save),
    start: save && moves > 0 ? { save, moves } : undefined,
    forgivable: again.ok || (again.problem.at ?? 0) > (problem.at ?? 0),
  };
}

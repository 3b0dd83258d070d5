import { checkRuns, chronicleOf, reviewOf, storyOf, type Findings } from '../analysis/index.ts';
import type { Locale } from '../i18n/locale.ts';
import { translatorFor } from '../i18n/translator.ts';
import { wordingFor } from '../i18n/analysis-words.ts';
import { analysisJson } from './analyze-json.ts';
import { summaryOf } from './analyze-summary.ts';
import { openGameFile } from './game-file.ts';
import { fail, print, printJson } from './output.ts';

export interface AnalyzeOptions {
  readonly json?: true;
  readonly html?: true;
  readonly review: boolean;
  readonly language: Locale;
  readonly lenient?: true;
}

export async function analyze(files: readonly string[], options: AnalyzeOptions): Promise<void> {
  const { json, html, language, lenient } = options;
  const t = translatorFor(language);
  const games: Findings[] = [];
  for (const file of files) {
    const runIds: number[] = [];
    const opened = await openGameFile(file, { lenient, onRun: (at) => runIds.push(at) });
    if (!opened.ok) {
      if (json) printJson({ file, ...opened });
      fail(`${file}: ${opened.error.message}`);
      continue;
    }
    const story = storyOf(opened.save);
    const chronicle = chronicleOf(story);
    const found = {
      chronicle,
      runs: checkRuns(story, chronicle),
      review: options.review ? reviewOf(story) : undefined,
    };
    if (html) games.push(found);
    else if (json) printJson({ file, ok: true, ...analysisJson(found, runIds) });
    else print(`${file}\n${summaryOf(found, wordingFor(chronicle, t, language))}\n`);
  }
  if (games.length === 0) return;
  const { reportOf } = await import('../report/page.tsx');
  print(reportOf(games, t, language).trimEnd());
}

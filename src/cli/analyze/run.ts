import { Presets, SingleBar } from 'cli-progress';
import { checkRuns, chronicleOf, notedMoves, reviewOf, storyOf, type Analysis } from '../../analysis/index.ts';
import type { Locale } from '../../i18n/locale.ts';
import { LANGUAGES } from '../../i18n/languages.ts';
import { wordingFor } from '../../i18n/analysis-words.ts';
import type { Save } from '../../records/index.ts';
import { analysisJson } from './json.ts';
import { summaryOf } from './summary.ts';
import { openGameFile } from '../game-file.ts';
import { fail, print, printJson } from '../output.ts';
import { isPhysical } from '../../engine/index.ts';

export interface AnalyzeOptions {
  readonly json?: true;
  readonly html?: true;
  readonly review: boolean;
  readonly language: Locale;
  readonly lenient?: true;
}

/** A terminal shows the progress of each search. */
function study(save: Save, withReview: boolean): Analysis {
  const bar = new SingleBar(
    { format: '{bar} {percentage}% {task}', clearOnComplete: true, linewrap: true },
    Presets.shades_classic,
  );
  const story = storyOf(save);
  const chronicle = chronicleOf(story);
  bar.start(1, 0, { task: 'runs' });
  const runs = checkRuns(story, chronicle, (done) => {
    bar.update(done);
  });
  const review =
    withReview && !isPhysical(save)
      ? reviewOf(story, (done) => {
          bar.update(done, { task: 'review' });
        })
      : undefined;
  bar.stop();
  return { chronicle, runs, review };
}

export async function analyze(files: readonly string[], options: AnalyzeOptions): Promise<void> {
  const { json, html, lenient } = options;
  const language = LANGUAGES[options.language];
  const games: Analysis[] = [];
  for (const file of files) {
    const runIds: number[] = [];
    const opened = await openGameFile(file, { lenient, onRun: (at) => runIds.push(at) });
    if (!opened.ok) {
      if (json) printJson({ file, ...opened });
      fail(`${file}: ${opened.error.message}`);
      continue;
    }
    const found = study(opened.save, options.review);
    if (html) games.push({ ...found, notes: notedMoves(opened.save) });
    else if (json) printJson({ file, ok: true, ...analysisJson(found, runIds) });
    else print(`${file}\n${summaryOf(found, wordingFor(found.chronicle, language))}\n`);
  }
  if (games.length === 0) return;
  const { reportOf } = await import('../../report/page.tsx');
  print(reportOf(games, language).trimEnd());
}

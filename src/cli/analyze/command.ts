import { Option, type Command } from 'commander';
import type { AnalyzeOptions } from './run.ts';
import { FILE, languageOption, LENIENT } from '../arguments.ts';

export function addAnalyze(program: Command): void {
  program
    .command('analyze')
    .description('show how some games went, and why they were won')
    .argument('<file...>', FILE)
    .option('--json', 'print one JSON object for each file')
    .addOption(new Option('--html', 'print one self-contained page, with charts').conflicts('json'))
    .option('--no-review', 'leave out the bots’ review, which takes most of the time')
    .addOption(languageOption('the summary or the page'))
    .option('--lenient', LENIENT)
    .action(async (files: string[], options: AnalyzeOptions) => {
      const { analyze } = await import('./run.ts');
      await analyze(files, options);
    });
}

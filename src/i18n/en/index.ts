import { board } from './board.ts';
import { cards } from './cards.ts';
import { common } from './common.ts';
import { files } from './files.ts';
import { home } from './home.ts';
import { log } from './log.ts';
import { lots } from './lots.ts';
import { panel } from './panel.ts';
import { powers } from './powers.ts';
import { refusals } from './refusals.ts';
import { run } from './run.ts';
import { saving } from './saving.ts';
import { steps } from './steps.ts';
import { table } from './table.ts';
import { endings, options, titles } from './titles.ts';

export const en = {
  board,
  cards,
  common,
  endings,
  files,
  home,
  log,
  lots,
  options,
  panel,
  powers,
  refusals,
  run,
  saving,
  steps,
  table,
  titles,
} as const;

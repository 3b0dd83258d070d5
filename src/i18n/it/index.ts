import type { GeneralMessages, Translation } from '../messages.ts';
import { account } from './account.ts';
import { advice } from './advice.ts';
import { analysis } from './analysis.ts';
import { board } from './board.ts';
import { cards } from './cards.ts';
import { common } from './common.ts';
import { consequences } from './consequences.ts';
import { endings } from './endings.ts';
import { exchange } from './exchange.ts';
import { files } from './files.ts';
import { hints } from './hints.ts';
import { home } from './home.ts';
import { learn } from './learn.ts';
import { lobby } from './lobby.ts';
import { log } from './log.ts';
import { lookup } from './lookup.ts';
import { lots } from './lots.ts';
import { online } from './online.ts';
import { orders } from './orders.ts';
import { panel } from './panel.ts';
import { reasons } from './reasons.ts';
import { doing, refusals } from './refusals.ts';
import { run } from './run.ts';
import { saving } from './saving.ts';
import { seats } from './seats.ts';
import { server } from './server.ts';
import { shortcuts } from './shortcuts.ts';
import { since } from './since.ts';
import { steps } from './steps.ts';
import { table } from './table.ts';
import { time } from './time.ts';
import { workings } from './workings.ts';

export const it: Translation<GeneralMessages> = {
  account,
  advice,
  analysis,
  board,
  cards,
  common,
  consequences,
  doing,
  endings,
  exchange,
  files,
  hints,
  home,
  learn,
  lobby,
  log,
  lookup,
  lots,
  online,
  orders,
  panel,
  reasons,
  refusals,
  run,
  saving,
  seats,
  server,
  shortcuts,
  since,
  steps,
  table,
  time,
  workings,
};

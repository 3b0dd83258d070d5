import type { Command } from 'commander';
import { checkSetup, newGame } from '../engine/index.ts';
import { explainRefusal } from '../i18n/explain.ts';
import { formatSave, newSave } from '../records/index.ts';

export interface NewOptions {
  readonly title: string;
  readonly seed: number;
}

export function printNewGame(players: readonly string[], { title, seed }: NewOptions, command: Command): void {
  const refusal = checkSetup({ title, players, seed });
  if (refusal) command.error(`error: ${explainRefusal(refusal)}`);
  process.stdout.write(formatSave(newSave(newGame({ title, players, seed }).setup)));
}

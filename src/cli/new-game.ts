import type { Command } from 'commander';
import { checkSetup, newGame } from '../engine/index.ts';
import { explainRefusal } from '../i18n/explain.ts';
import { formatSave, newSave } from '../records/index.ts';
import { write } from './output.ts';

export interface NewOptions {
  readonly title: string;
  readonly seed: number;
  readonly option?: Readonly<Record<string, boolean>>;
  readonly followSite?: true;
}

export function printNewGame(players: readonly string[], { option, ...rest }: NewOptions, command: Command): void {
  const request = { ...rest, players, options: option };
  const refusal = checkSetup(request);
  if (refusal) command.error(`error: ${explainRefusal(refusal)}`);
  write(formatSave(newSave(newGame(request).setup)));
}

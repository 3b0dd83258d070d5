import { setFlagsFromString } from 'node:v8';
import type { Command } from 'commander';
import { phaseOf, titleOf, worth, type Game } from '../engine/index.ts';
import { diffFacts, type Facts, type OpenOptions } from '../records/index.ts';
import { openGameFile } from './game-file.ts';
import { fail, money, print, printJson } from './output.ts';

interface ReplayOptions {
  readonly json?: true;
  readonly trace?: true;
  readonly to?: number;
  readonly lenient?: true;
}

function describe(file: string, game: Game, facts: Facts): string {
  const state = game.ending ? `over (${game.ending})` : `${String(facts.round)}, phase ${phaseOf(game).name}`;
  const standings = game.setup.players
    .map((name, player) => ({ name, total: worth(game, player) }))
    .sort((a, b) => b.total - a.total)
    .map(({ name, total }) => `  ${money(total, titleOf(game)).padStart(7)}  ${name}`);
  return [`${file}: ${game.setup.title}, ${state}`, ...standings].join('\n');
}

function printTrace(): OpenOptions['onPosition'] {
  let before: Facts = {};
  return (at, _game, facts) => {
    const after = facts();
    printJson({ at, ...diffFacts(before, after) });
    before = after;
  };
}

export async function replay(files: readonly string[], { json, trace, to, lenient }: ReplayOptions, command: Command) {
  if (trace && files.length > 1) command.error('error: --trace takes one file');
  // One game is over before the optimising compiler has earned its own cost back.
  if (files.length === 1 && !trace) setFlagsFromString('--no-opt');
  for (const file of files) {
    const result = await openGameFile(file, { to, lenient, onPosition: trace && printTrace() });
    if (!result.ok) {
      fail(`${file}: ${result.error.message}`);
      if (json && !trace) printJson({ file, ...result });
    } else if (trace) continue;
    else if (json) printJson({ file, ok: true, ms: result.ms, facts: result.facts(), warning: result.doubt });
    else print(describe(file, result.game, result.facts()));
  }
}

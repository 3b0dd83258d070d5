import { accessSync, constants, statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { Piscina } from 'piscina';
import { fixtureOf, standingsOf, type Result } from '../../bots/arena.ts';
import { LEVELS, RIVALS } from '../../bots/level.ts';
import { checkSetup, findTitle, must } from '../../engine/index.ts';
import { explainRefusal } from '../../i18n/explain.ts';
import { messageOf, reasonOf } from '../../server/errors.ts';
import { makeFolder } from '../../server/storage/folder.ts';
import { playerNames } from './player-names.ts';
import type { ArenaGame, ArenaOptions } from './options.ts';
import { aligned, fail, money, print, printJson, write } from '../output.ts';

const NAMES: readonly string[] = [...LEVELS, ...RIVALS];

const isFile = (path: string) => statSync(path, { throwIfNoEntry: false })?.isFile() === true;

function whyUnwritable(folder: string): string | undefined {
  try {
    makeFolder(folder);
    accessSync(join(folder, '/'), constants.W_OK);
    return undefined;
  } catch (error) {
    return `The folder ${folder} cannot be written (${reasonOf(error)}). Choose another with --out.`;
  }
}

function whatIsWrong({ title, bots, option = {}, seed, out }: ArenaOptions): string | undefined {
  const refusal = checkSetup({ title, players: playerNames(bots), options: option, seed });
  if (refusal) return explainRefusal(refusal);
  try {
    const unknown = bots.find((bot) => !NAMES.includes(bot) && !isFile(bot));
    if (unknown !== undefined) return `There is no bot or file "${unknown}". The bots are ${NAMES.join(', ')}.`;
  } catch (error) {
    return messageOf(error);
  }
  return out === undefined ? undefined : whyUnwritable(out);
}

const percent = (share: number) => `${(100 * share).toFixed(1)}%`;

function summary({ title, bots }: ArenaOptions, results: readonly Result[]): string {
  const rows = standingsOf(bots, results).map(({ bot, seats, wins, interval, meanWorth }) => [
    bot,
    String(seats),
    percent(wins / results.length),
    interval.map(percent).join(' to '),
    percent(seats / bots.length),
    money(meanWorth, must(findTitle(title))),
  ]);
  const lines = aligned([['bot', 'seats', 'wins', '95% interval', 'chance', 'mean worth'], ...rows]);
  const endings = [...new Set(results.map(({ ending }) => ending))].map(
    (ending) => `${ending} ${String(results.filter((result) => result.ending === ending).length)}`,
  );
  return [
    `${title}, ${String(results.length)} ${results.length === 1 ? 'game' : 'games'}`,
    ...lines,
    `Endings: ${endings.join(', ')}`,
  ].join('\n');
}

/** Results are printed in the order of the games, whichever thread finishes first. */
export async function runArena(options: ArenaOptions, wrongUsage: (message: string) => never): Promise<void> {
  const wrong = whatIsWrong(options);
  if (wrong !== undefined) wrongUsage(wrong);
  const { games, bots, seed, out, json } = options;
  const modules = bots.filter((bot) => !NAMES.includes(bot));
  const fileOf = out === undefined ? undefined : await (await import('./files.ts')).namingIn(out, options, modules);
  const threads = Math.min(games, options.jobs ?? availableParallelism());
  const pool = new Piscina<ArenaGame, Result>({
    filename: join(import.meta.dirname, 'arena.thread.js'),
    name: 'playFixture',
    minThreads: threads,
    maxThreads: threads,
  });
  const format = '{bar} {value}/{total} games, {eta_formatted} left';
  const bar = new SingleBar(
    { format, clearOnComplete: true, etaBuffer: 50, noTTYOutput: true, notTTYSchedule: 30_000 },
    Presets.shades_classic,
  );
  const results: Result[] = [];
  const finished = new Map<number, Result | undefined>();
  let [started, printed] = [0, 0];

  function printInOrder(): void {
    for (; finished.has(printed); printed++) {
      const result = finished.get(printed);
      if (!result) continue;
      results.push(result);
      if (!json) continue;
      if (process.stdout.isTTY) write('\r\x1b[K');
      printJson(result);
    }
  }

  async function work(): Promise<void> {
    while (started < games && process.exitCode === undefined) {
      const index = started++;
      const fixture = fixtureOf(bots, seed, index);
      const result = await pool.run({ ...fixture, options, file: fileOf?.(fixture) }).catch((error: unknown) => {
        bar.stop();
        fail(
          `Game ${String(index + 1)} (seed ${String(fixture.seed)}; ${fixture.seats.join(', ')}) broke off. ${messageOf(error)}`,
        );
        return undefined;
      });
      finished.set(index, result);
      printInOrder();
      bar.increment();
    }
  }

  bar.start(games, 0);
  await Promise.all(Array.from({ length: threads }, work));
  bar.stop();
  await pool.destroy();
  if (!json && results.length > 0) print(summary(options, results));
}

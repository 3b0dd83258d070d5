import { bestRun, isRefusal, operating, priceRun, titleOf, type Action, type Game } from '../engine/index.ts';
import { spellRoute } from '../records/index.ts';
import { openGameFile } from './game-file.ts';
import { fail, money, print, printJson, roundedMs } from './output.ts';

interface RoutesOptions {
  readonly json?: true;
  readonly at?: number;
  readonly lenient?: true;
}

/** What the record's run earns, where there is one. */
function revenueOf(game: Game, run: Action<'run'> | undefined): number | undefined {
  if (!run || game.round.kind !== 'operating') return undefined;
  const priced = priceRun(game, operating(game), run.routes, game.round.attachments);
  return isRefusal(priced) ? undefined : priced.revenue;
}

function report(at: number, game: Game, run: Action<'run'> | undefined, json: boolean): void {
  const played = revenueOf(game, run);
  const start = performance.now();
  const { revenue: best, proved, routes: found } = bestRun(game);
  const ms = roundedMs(start);
  const { id: entity } = operating(game);
  const spelt = found.map(spellRoute);
  if (json) {
    printJson({ at, entity, played, best, proved, ms, routes: spelt });
    return;
  }
  const title = titleOf(game);
  const ran = played === undefined ? 'is about to run' : `ran for ${money(played, title)}`;
  print(
    `after ${String(at)}: ${entity} ${ran}; the best ${proved ? 'is' : 'found, unproved, is'} ${money(best, title)}`,
  );
  for (const { train, hexes, revenue } of spelt)
    print(`  ${train.padEnd(5)}${money(revenue, title).padStart(6)}  ${hexes.join(' ')}`);
}

export async function routes(file: string, { json, at: only, lenient }: RoutesOptions) {
  let [last, reported] = [0, 0];
  const consider = (at: number, game: Game, run?: Action<'run'>) => {
    if (only !== undefined && at !== only) return;
    report(at, game, run, json === true);
    reported++;
  };
  const result = await openGameFile(file, { lenient, onRun: consider, onPosition: (at) => (last = at) });
  if (!result.ok) {
    fail(`${file}: ${result.error.message}`);
    return;
  }
  // A game that stops just before a run is the usual reason to ask.
  if (!result.game.ending && result.game.step === 'run') consider(last, result.game);
  if (reported > 0) return;
  if (only !== undefined) fail(`${file}: No corporation is about to run after action ${String(only)}.`);
  else if (!json) print('No corporation has run yet.');
}

import type { Command } from 'commander';
import type { Order } from '../server/operator/orders.ts';
import type { Location } from '../server/storage/open.ts';
import { print, printJson } from './output.ts';
import { plainly } from './serve.ts';

type Row = Record<string, string | number | null | readonly string[]>;

const operator = () => import('../server/operator/operate.ts');

export const give = (location: Location, order: Order): Promise<void> =>
  plainly(async () => print(await (await operator()).operate(location, order)));

function printTable(rows: readonly Row[]): void {
  const headings = Object.keys(rows[0] ?? {});
  const cells = [headings, ...rows.map((row) => Object.values(row).map((value) => [value].flat().join(', ')))];
  const widths = headings.map((_, at) => cells.reduce((most, line) => Math.max(most, line[at]?.length ?? 0), 0));
  for (const line of cells) {
    const padded = line.map((cell, at) => cell.padEnd(widths[at] ?? 0));
    print(padded.join('  ').trimEnd() || 'There are none.');
  }
}

const list = (which: 'listPeople' | 'listGames' | 'listLevels') => (options: Location & { json?: true }) =>
  plainly(async () => {
    const lists = await import('../server/operator/lists.ts');
    const rows = await (await operator()).inspect<Row[]>(options, lists[which]);
    if (options.json) printJson(rows);
    else printTable(rows);
  });

export function addAdmin(program: Command, withDatabase: (command: Command) => Command): void {
  const admin = program
    .command('admin')
    .description('look after a server’s people and games, whether or not it is running')
    .addHelpText('after', '\nExample:\n  binario admin people --data /var/lib/binario');
  const command = (usage: string, description: string) => withDatabase(admin.command(usage)).description(description);

  command('people', 'list everybody').option('--json', 'print JSON').action(list('listPeople'));
  command('games', 'list every online game').option('--json', 'print JSON').action(list('listGames'));
  command('levels', 'show how each level of bot has done against people')
    .option('--json', 'print JSON')
    .action(list('listLevels'));
  command('remove-person <id-or-username>', 'delete a person, as if they had deleted their account').action(
    (who: string, location: Location) => give(location, { type: 'remove-person', who }),
  );
  command('remove-game <id>', 'delete a game, with its chat and notes').action((id: string, location: Location) =>
    give(location, { type: 'remove-game', id }),
  );
  command('close', 'close the server to strangers: new people need an invitation to a game').action(
    (location: Location) => give(location, { type: 'admission', closed: true }),
  );
  command('open', 'open it to everybody again').action((location: Location) =>
    give(location, { type: 'admission', closed: false }),
  );
  command('token', 'print the token with which Prometheus reads /metrics').action((location: Location) =>
    plainly(async () => {
      const { inspect, readOperatorToken } = await operator();
      print(await inspect(location, readOperatorToken));
    }),
  );
}

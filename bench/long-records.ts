import { exportRecord, must } from './built.ts';
import { TITLES } from './games.ts';
import { tenfoldRow, veryLongGame } from './growth.ts';
import type { Row } from './report.ts';

type SiteRecord = ReturnType<typeof exportRecord>['record'];
type Padding = (last: object) => object[];

const FEW = 9_000;

/** Ways to fill a record with actions that come to nothing. Each is given the last action, and repeats. */
const PADDINGS: Record<string, Padding> = {
  'undos and redos of one move': () => [{ type: 'undo' }, { type: 'redo' }],
  'undos and redos of the whole game': () => [{ type: 'undo', action_id: 0 }, { type: 'redo' }],
  'one move undone and made again': (last) => [{ type: 'undo' }, last],
};

function padded(record: SiteRecord, padding: Padding, count: number) {
  const pattern = padding(must(record.actions.at(-1)));
  const more = Array.from({ length: count }, (_, index) => ({
    ...pattern[index % pattern.length],
    id: record.actions.length + index + 1,
  }));
  return { ...record, actions: [...record.actions, ...more] };
}

export function longRecords(): Row[] {
  return TITLES.flatMap((title) => {
    const { save, opening } = veryLongGame(title);
    const { record, departure } = exportRecord(save);
    if (departure) throw new Error(`The long game of ${title} cannot be exported`);
    const tenth = Math.floor((record.actions.length - opening) / 10);
    const cut = (length: number) => ({ ...record, actions: record.actions.slice(0, length) });
    const moves = tenfoldRow(`import ${10 * tenth} moves against ${tenth}, ${title}`, (times) =>
      cut(opening + times * tenth),
    );
    if (title !== '1830') return [moves];
    const padding = Object.entries(PADDINGS).map(([name, pattern]) =>
      tenfoldRow(`import ${10 * FEW} ${name} against ${FEW}`, (times) => padded(cut(100), pattern, times * FEW)),
    );
    return [moves, ...padding];
  });
}

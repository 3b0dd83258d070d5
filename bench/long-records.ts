import { exportRecord } from './built.ts';
import { open, TITLES } from './games.ts';
import { ABOUT_TEN, veryLongGame } from './growth.ts';
import { timeEach } from './measure.ts';
import type { Row } from './report.ts';

const [FEW, MANY] = [9_000, 90_000];

/** Ways to fill a record with actions that come to nothing. Each is given the last action, and repeats. */
const PADDINGS = {
  'undos and redos of one move': () => [{ type: 'undo' }, { type: 'redo' }],
  'undos and redos of the whole game': () => [{ type: 'undo', action_id: 0 }, { type: 'redo' }],
  'one move undone and made again': (last) => [{ type: 'undo' }, last],
};

function padded(record, padding, count) {
  const pattern = padding(record.actions.at(-1));
  const more = Array.from({ length: count }, (_, index) => ({
    ...pattern[index % pattern.length],
    id: record.actions.length + index + 1,
  }));
  return { ...record, actions: [...record.actions, ...more] };
}

/** What ten times as much costs, beyond the start that both have in common. */
function ratioRow(work, records): Row {
  const [none, one, ten] = timeEach(
    records.map((record) => () => open(record)),
    { fewestPasses: 25 },
  );
  return { work, value: (ten - none) / (one - none), unit: '×', atMost: ABOUT_TEN };
}

export function longRecords(): Row[] {
  return TITLES.flatMap((title) => {
    const { save, opening } = veryLongGame(title);
    const { record, departure } = exportRecord(save);
    if (departure) throw new Error(`The long game of ${title} cannot be exported`);
    const tenth = Math.floor((record.actions.length - opening) / 10);
    const cut = (length) => ({ ...record, actions: record.actions.slice(0, length) });
    const rows = [
      ratioRow(
        `import ${10 * tenth} moves against ${tenth}, ${title}`,
        [0, 1, 10].map((tenths) => cut(opening + tenths * tenth)),
      ),
    ];
    if (title !== '1830') return rows;
    const padding = Object.entries(PADDINGS).map(([name, pattern]) =>
      ratioRow(
        `import ${MANY} ${name} against ${FEW}`,
        [0, FEW, MANY].map((count) => padded(cut(100), pattern, count)),
      ),
    );
    return [...rows, ...padding];
  });
}

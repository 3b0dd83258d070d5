import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { renderToStaticMarkup } from 'react-dom/server';
import { MemoryRouter } from 'react-router';
import { describe, expect, test } from 'vitest';
import { SHARED } from '../../../tests/kit/shared.ts';
import { seededChance } from '../../bots/chance.ts';
import { randomMove } from '../../bots/random.ts';
import { decision, listTitles, newGame } from '../../engine/index.ts';
import { Match } from '../../play/index.ts';
import { Timeline } from '../../play/timeline.ts';
import { liveMoves, newSave, openFile } from '../../records/index.ts';
import '../../titles/index.ts';
import { Catalogue } from '../Catalogue.tsx';
import { Table } from './Table.tsx';
import { tabsOf } from './tabs.ts';

const EVERY_POSITION = Boolean(process.env.BINARIO_LONG);
const RECORDS = join(SHARED, 'records');

/** The table as it would be with the game stopped here. A message that cannot be formatted throws. */
function render(timeline, firstTab) {
  const snapshot = { game: timeline.now, history: timeline, entry: timeline.length, canUndo: true, canRedo: false };
  const fail = (error) => {
    throw error;
  };
  return renderToStaticMarkup(
    <Catalogue onError={fail}>
      <MemoryRouter>
        <Table source={{ snapshot: () => snapshot, subscribe: () => () => {} }} firstTab={firstTab} />
      </MemoryRouter>
    </Catalogue>,
  );
}

function expectShown(timeline, tab) {
  const html = render(timeline, tab);
  const where = `moment ${timeline.length}, view ${tab}`;
  expect(/undefined|NaN|Infinity|\[object /.exec(html)?.[0], where).toBeUndefined();
  expect(html.includes(timeline.now.ending ? 'aria-label="Final scores"' : 'aria-label="Your move"'), where).toBe(true);
}

/** Shows the chosen moments in their round's own view, and now and then in every other. */
function showMoments({ setup, log }, isChosen, inEveryView) {
  const timeline = new Timeline(setup);
  const moves = liveMoves(log);
  for (let moment = 0; moment <= moves.length; moment++) {
    if (moment > 0) timeline.extend([moves[moment - 1]]);
    const last = moment === moves.length;
    if (!last && !isChosen(moment)) continue;
    for (const tab of last || inEveryView() ? tabsOf(timeline.now) : [undefined]) expectShown(timeline, tab);
  }
}

test.each(listTitles().map(({ id }) => id))(
  'a random game of %s can be shown, with every kind of choice in it',
  (title) => {
    const match = new Match(newSave(newGame({ title, players: ['Ada', 'Ben', 'Cy'], seed: 1 }).setup));
    const chance = seededChance(1);
    const firstSeen = new Map();
    for (let open = decision(match.game); open; open = decision(match.game)) {
      for (const { type, power } of open.choices) {
        const kind = [open.step, type, power, open.duty?.kind].join();
        if (!firstSeen.has(kind)) firstSeen.set(kind, match.history.length);
      }
      expect(match.submit(randomMove(match.game, open, chance))).toBeUndefined();
    }
    const moments = new Set(firstSeen.values());
    showMoments(
      match.toSave(),
      (moment) => moments.has(moment),
      () => chance.fraction() < 0.1,
    );
  },
);

const records = existsSync(RECORDS)
  ? readdirSync(RECORDS, { recursive: true })
      .filter((file) => /(?<!\.steps)\.json$/.test(file))
      .sort()
  : [];

describe(EVERY_POSITION ? 'every position can be shown' : 'a sample of positions can be shown', () => {
  if (records.length === 0) test.skip('skipped: there are no records in ../shared', () => {});
  test.each(records.map((file, seed) => [file, seed]))('%s', (file, seed) => {
    const opened = openFile(readFileSync(join(RECORDS, file)), { lenient: true });
    expect(opened.problem).toBeUndefined();
    const chance = seededChance(seed);
    showMoments(
      opened.save,
      () => EVERY_POSITION || chance.fraction() < 0.004,
      () => chance.fraction() < 0.02,
    );
  });
});

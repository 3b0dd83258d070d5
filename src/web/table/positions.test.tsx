import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { atom } from 'nanostores';
import { renderToStaticMarkup } from 'react-dom/server';
import { MemoryRouter } from 'react-router';
import { describe, expect, test, vi } from 'vitest';
import { SHARED } from '../../../tests/kit/shared.ts';
import { seededChance } from '../../bots/chance.ts';
import { randomMove } from '../../bots/random.ts';
import { copyGame, decision, listTitles, newGame } from '../../engine/index.ts';
import { History, Match, newState } from '../../play/index.ts';
import { liveMoves, newSave, openFile } from '../../records/index.ts';
import '../../../tests/kit/table-rooms.ts';
import { Catalogue } from '../app/Catalogue.tsx';
import { Table } from './Table.tsx';
import { tabsOf } from './frame/tabs.ts';
import { makeMove } from '../../../tests/kit/match.ts';

const EVERY_POSITION = Boolean(process.env.BINARIO_LONG);
const RECORDS = join(SHARED, 'records');

// Hexes take most of the time. As in a browser, what is memoised is not drawn again from props that it has had before.
vi.mock('react', async (importOriginal) => {
  function memo(Component) {
    const drawn = new WeakMap();
    return function Once(props) {
      const values = Object.values(props);
      const key = values.find((value) => typeof value === 'object' && value !== null) ?? props;
      if (drawn.get(key)?.every((value, index) => value === values[index])) return null;
      drawn.set(key, values);
      return Component(props);
    };
  }
  return { ...(await importOriginal()), memo };
});

/** The game stopped at its latest move, of which alone the log tells. Over a whole game it thus tells everything once. */
function snapshotOf(whole) {
  const { length } = whole;
  const game = copyGame(whole.game);
  const history = Object.defineProperties(whole.copy(), {
    game: { value: game },
    chapters: { value: whole.chapters.slice(-1) },
    read: { value: () => [{ moment: length, events: game.events }] },
  });
  const seats = game.order.toSorted();
  return {
    ...newState(seats.length),
    game,
    history,
    held: seats,
    movesFor: seats,
    entry: length,
    canUndo: true,
    canRedo: false,
  };
}

function fail(error) {
  throw error;
}

/** Many tables in one page share their parsed messages. One that cannot be formatted throws. */
function expectShown(views) {
  const page = renderToStaticMarkup(
    <Catalogue onError={fail}>
      <MemoryRouter>
        {views.map(({ snapshot, tab }, index) => (
          <Table key={index} source={{ snapshot: atom(snapshot) }} firstTab={tab} />
        ))}
      </MemoryRouter>
    </Catalogue>,
  );
  const tables = page.split('data-entry=').slice(1);
  expect(tables).toHaveLength(views.length);
  views.forEach(({ snapshot: { game, entry }, tab }, index) => {
    const where = `moment ${entry}, view ${tab ?? 'of the round'}`;
    expect(/undefined|NaN|\[object /.exec(tables[index])?.[0], where).toBeUndefined();
    expect(tables[index].includes(`aria-label="${game.ending ? 'Final scores' : 'Your move'}"`), where).toBe(true);
  });
}

const TABLES_PER_PAGE = 100;

/** Shows the chosen moments and the last in their round's own view, and some of them in every view. */
function showMoments({ setup, log }, isChosen, inEveryView) {
  const history = new History(newSave(setup));
  const moves = liveMoves(log);
  const views = [];
  for (let moment = 0; moment <= moves.length; moment++) {
    if (moment > 0) history.append([moves[moment - 1]]);
    if (moment < moves.length && !isChosen(moment)) continue;
    const snapshot = snapshotOf(history);
    for (const tab of inEveryView() ? tabsOf(snapshot.game) : [undefined]) views.push({ snapshot, tab });
    if (views.length >= TABLES_PER_PAGE) expectShown(views.splice(0));
  }
  expectShown(views);
}

/** A scenario has no kind of choice that its full game lacks. */
const titles = listTitles().filter(({ id }) => EVERY_POSITION || !id.includes('-'));

test.each(titles.map(({ id }) => id))('a random game of %s can be shown, with every kind of choice in it', (title) => {
  const match = new Match(newSave(newGame({ title, players: ['Ada', 'Ben', 'Cy'], seed: 1 }).setup));
  const chance = seededChance(1);
  const firstSeen = new Map();
  for (let open = decision(match.game); open; open = decision(match.game)) {
    for (const { type, power } of open.choices) {
      const kind = [open.step, type, power, open.duty?.kind].join();
      if (!firstSeen.has(kind)) firstSeen.set(kind, match.history.length);
    }
    expect(makeMove(match, randomMove(match.game, open, chance))).toBeUndefined();
  }
  const moments = new Set(firstSeen.values());
  showMoments(
    match.toSave(),
    (moment) => moments.has(moment),
    () => chance.fraction() < 0.1,
  );
});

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
      () => EVERY_POSITION || chance.fraction() < 0.003,
      () => chance.fraction() < (EVERY_POSITION ? 0.005 : 0.05),
    );
  });
});

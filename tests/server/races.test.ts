// Two servers' services on one database, with the other's change put at the worst moment.
import { expect, onTestFinished, test } from 'vitest';
import { carryOut } from '../../src/server/games/commands.ts';
import { createGame } from '../../src/server/games/hosting.ts';
import { takeSeat } from '../../src/server/games/seating.ts';
import { readGame } from '../../src/server/games/store.ts';
import { addGuest } from '../../src/server/people/accounts.ts';
import { deletePerson } from '../../src/server/people/departure.ts';
import { startServices } from '../../src/server/services.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { bid, MINE, OPEN, pass } from './kit/people.ts';
import { usePlaces } from './kit/places.ts';

const places = usePlaces();
const silent = { debug() {}, info() {}, warn() {}, error() {} };

async function twoServers() {
  const location = await places.location('SQLite');
  const database = await openDatabase(location);
  const start = () => startServices(database, { ...location, host: '127.0.0.1', port: 0 }, silent, () => '');
  const both = [await start(), await start()];
  onTestFinished(async () => {
    for (const { live, stop } of both) await Promise.all([live.close(), stop()]);
    await database.close();
  });
  return both;
}

const person = async ({ sql }, name) => ({ id: await addGuest(sql, name, 'en', 0), name });

test('a repeated move is answered with its entry, though the first was committed after the game was read', async () => {
  const [one, other] = await twoServers();
  const ada = await person(one, 'Ada');
  const { id } = await createGame(one, ada, { title: '1830', seats: [MINE, MINE, MINE] });
  const body = { id: 'a', after: 0, command: pass(0) };
  const change = (game, actor, edit) =>
    other.tables.change(game, actor, (draft) => carryOut(one, ada, id, body).then(() => edit(draft)));
  const { view, entries } = await carryOut(
    { ...other, tables: { change, nowAt: (game) => other.tables.nowAt(game) } },
    ada,
    id,
    body,
  );
  expect([view.entry, entries.length]).toEqual([1, 1]);
});

test('a move that is not committed is seen by nobody, neither meanwhile nor after another has taken its number', async () => {
  const [one, other] = await twoServers();
  const ada = await person(one, 'Ada');
  const { id } = await createGame(one, ada, { title: '1830', seats: [MINE, MINE, MINE] });
  const seen = async () => (await one.tables.matches.copyOf(await readGame(one.sql, id))).log;
  const failure = one.tables.change(id, ada, async (draft) => {
    expect((await draft.match()).perform(bid(0, 'CA', 165))).toBeUndefined();
    expect(await seen()).toEqual([]);
    throw new Error('too late');
  });
  await expect(failure).rejects.toThrow('too late');

  let overtaking;
  const { record } = await one.tables.change(id, ada, async (draft) => {
    const match = await draft.match();
    expect(match.perform(bid(match.entry, 'CA', 165))).toBeUndefined();
    await (overtaking ??= carryOut(other, ada, id, { id: 'a', after: 0, command: pass(0) }));
  });
  expect([record.entry, (await seen()).map(({ action }) => action.type)]).toEqual([2, ['pass', 'bid']]);
});

test('somebody who takes a seat while their account is being deleted does not keep it', async () => {
  const [one, other] = await twoServers();
  const [ada, ben] = [await person(one, 'Ada'), await person(one, 'Ben')];
  const { id } = await createGame(one, ada, {
    title: '1830',
    seats: [MINE, OPEN, OPEN],
    settings: { visibility: 'public' },
  });
  let joining;
  const execute = async (work) => {
    await (joining ??= one.tables.change(id, ben, (draft) => takeSeat(draft, ben, {})));
    return other.sql.transaction().execute(work);
  };
  const sql = {
    selectFrom: (table) => other.sql.selectFrom(table),
    updateTable: (table) => other.sql.updateTable(table),
    transaction: () => ({ execute }),
  };
  await deletePerson({ ...other, sql }, ben.id);
  expect((await joining).record.seats[1].holder).toBe(ben.id);
  expect((await readGame(one.sql, id)).seats[1].holder).toBeNull();
});

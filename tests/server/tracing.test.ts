import { expect, onTestFinished, test, vi } from 'vitest';
import { findTitle } from '../../src/engine/index.ts';
import { createApp } from '../../src/server/app.ts';
import { carryOut } from '../../src/server/games/commands.ts';
import { uploadGame } from '../../src/server/games/hosting.ts';
import { addGuest } from '../../src/server/people/accounts.ts';
import { startServices } from '../../src/server/services.ts';
import { openDatabase } from '../../src/server/storage/open.ts';
import { check } from '../../src/server/threads/thinking.thread.ts';
import { MINE, move } from './kit/people.ts';
import { usePlaces } from './kit/places.ts';
import { before } from './kit/saves.ts';

const places = usePlaces();

test('the server traces a compulsory run once, and searches once', async () => {
  const options = { ...(await places.location('SQLite')), logLevel: 'silent' };
  const database = await openDatabase(options);
  const started = await startServices(database, options, createApp(options).log, () => '');
  onTestFinished(() => started.stop().then(() => database.close()));
  const threads = { check: (file) => check(JSON.stringify(file)), bestRevenue: vi.fn(() => 1) };
  const services = { ...started, threads };

  const { save, action } = before((found) => found.action.routes?.length > 1);
  const setup = { ...save.setup, options: { ...save.setup.options, must_run_best_routes: true } };
  const ada = { id: await addGuest(database.sql, 'Ada', 'en', 0), name: 'Ada' };
  const game = await uploadGame(services, ada, { save: { ...save, setup }, seats: setup.players.map(() => MINE) });

  // The engine asks this once for each route that it traces.
  const { routes } = findTitle(setup.title);
  const { looseGroup } = routes;
  const asked = (routes.looseGroup = vi.fn(looseGroup));
  onTestFinished(() => void (routes.looseGroup = looseGroup));
  const { entries } = await carryOut(services, ada, game.id, { id: 'run', after: game.entry, command: move(action) });
  expect(entries[0].action).toEqual(action);
  expect([asked.mock.calls.length / action.routes.length, threads.bestRevenue.mock.calls.length]).toEqual([1, 1]);
});

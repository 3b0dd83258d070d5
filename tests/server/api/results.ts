import { parse } from 'csv-parse/sync';
import { expect, test } from 'vitest';
import { browser, register } from '../kit/browser.ts';
import { BOT, client, endGame, guest, MINE, OPEN, until } from '../kit/people.ts';
import { lostByThird, seated } from '../kit/results.ts';
import { SAVE } from '../kit/saves.ts';

const ALL = { games: true, headToHead: true, turnTime: true, ratings: true };

export function results(site) {
  const guests = (...names) => Promise.all(names.map((name) => guest(site, name)));
  const profile = (viewer, { id }) => viewer.call('person', { params: { id } });
  const ratingOf = async (person) => (await profile(person, person)).ratings[0]?.rating;
  async function played(people, settings = {}) {
    const game = await lostByThird(people, settings);
    await endGame(game);
    return game;
  }
  async function seasonOf(first, ...others) {
    const { season } = await first.call('createSeason', { body: { name: 'Winter' } });
    const [params, body] = [{ id: season.id }, { invitation: season.invitation }];
    for (const other of others) await other.call('joinSeason', { params, body });
    const table = async (viewer = first) => (await viewer.call('season', { params })).season.standings;
    const points = async (viewer?) =>
      Object.fromEntries((await table(viewer)).map((row) => [row.person.name, row.points]));
    return { params, body, table, points };
  }

  test('a profile shows others only what its owner has chosen, and never a private game', async () => {
    const [ada, ben, cy] = await guests('Ada', 'Ben', 'Cy');
    const open = await played([ada, ben, cy], { visibility: 'public', pace: 'live' });
    const hidden = await played([cy, ben, ada], { name: 'Private' });
    const own = await profile(ada, ada);
    expect(own.titles).toEqual([{ title: '1830', games: 2, wins: 1, places: [1, 0, 1] }]);
    expect(own.games.map(({ id, place }) => [id, place])).toEqual([
      [hidden.id, 3],
      [open.id, 1],
    ]);
    const tallies = ({ headToHead }) =>
      headToHead.map(({ opponent, ahead, level, behind }) => [opponent.name, ahead, level, behind]);
    expect(tallies(own)).toEqual([
      ['Ben', 0, 1, 1],
      ['Cy', 1, 0, 1],
    ]);
    expect(own.turnTimes.map(({ pace }) => pace)).toEqual(['live', 'daily']);

    const nothing = {
      id: ada.id,
      name: 'Ada',
      titles: null,
      games: null,
      headToHead: null,
      turnTimes: null,
      ratings: null,
    };
    expect(await ben.refusal('setShowing', { body: { ...ALL, id: ada.id } })).toBe('bad-request');
    expect(await client(site).refusal('setShowing', { body: ALL })).toBe('not-signed-in');
    await ben.call('setShowing', { body: ALL });
    for (const viewer of [client(site), ben]) expect(await profile(viewer, ada)).toEqual(nothing);
    await ada.call('setShowing', { body: { turnTime: true } });
    expect(await profile(ben, ada)).toEqual({ ...nothing, turnTimes: own.turnTimes.slice(0, 1) });

    await ada.call('setShowing', { body: ALL });
    const shown = await profile(client(site), ada);
    expect([shown.titles[0].places, shown.games]).toEqual([[1, 0, 0], own.games.slice(1)]);
    expect(tallies(shown)).toEqual([['Ben', 0, 1, 0]]);
    await ada.call('setSettings', { params: open.params, body: { visibility: 'invitation' } });
    expect(await profile(ben, ada)).toMatchObject({ titles: [], games: [], headToHead: [], turnTimes: [] });
  });

  test('a rated game moves ratings, which are listed only by choice, and undoing its end takes that back', async () => {
    const people = await guests('Ada', 'Ben', 'Cy');
    const [ada, ben, cy] = people;
    await played(people);
    expect(await ratingOf(ada)).toBeUndefined();
    const game = await played(people, { rated: true });
    const ratings = await Promise.all(people.map(ratingOf));
    expect(ratings.map((rating) => Math.sign(rating - 1500))).toEqual([1, 1, -1]);

    await ben.call('setShowing', { body: { ratings: true } });
    const listed = async (viewer) => {
      const [{ people: all }] = (await viewer.call('ratings', { query: { title: '1830' } })).titles;
      return all.filter(({ id }) => people.some((each) => each.id === id)).map(({ name, rating }) => [name, rating]);
    };
    expect(await listed(client(site))).toEqual([['Ben', ratings[1]]]);
    expect(await listed(cy)).toEqual([
      ['Ben', ratings[1]],
      ['Cy', ratings[2]],
    ]);
    expect((await profile(cy, ben)).ratings).toEqual([
      { title: '1830', rating: ratings[1], provisional: true, history: null },
    ]);
    for (const { bots } of (await cy.call('ratings')).titles) {
      expect(bots.map(({ rating }) => Math.sign(rating - 1500))).toEqual([-1, 0, 1]);
    }

    const { view } = await ada.send(game.id, { type: 'undo' });
    for (const { id: proposal, waitingFor } of view.play.proposals) {
      for (const player of waitingFor)
        await people[player].send(game.id, { type: 'answer', proposal, player, agree: true });
    }
    expect([await ratingOf(ada), (await profile(ada, ada)).titles[0].games]).toEqual([undefined, 1]);
  });

  test('a rated table has no hints, no game from elsewhere and one seat each, and is chosen before the start', async () => {
    const [ada, ben] = await guests('Ada', 'Ben');
    const [rated, help] = [{ rated: true }, { routes: true, hints: true }];
    const create = (seats, settings) => ada.refusal('createGame', { body: { title: '1830', seats, settings } });
    expect(await create([MINE, OPEN], { ...rated, help })).toBe('rated');
    expect(await create([MINE, MINE], rated)).toBe('rated');
    const seats = SAVE.setup.players.map(() => OPEN);
    expect(await ada.refusal('uploadGame', { body: { save: SAVE, seats, settings: rated } })).toBe('rated');
    const { id, params } = await seated([ada, ben], rated, [OPEN]);
    expect(await ada.refusal('setSettings', { params, body: { help } })).toBe('rated');
    expect(await ben.refusal('takeSeat', { params, body: {} })).toBe('rated');
    await ada.call('start', { params });
    expect((await ada.denied(id, { type: 'help', help })).code).toBe('rated');
    expect(await ada.refusal('setSettings', { params, body: { rated: false } })).toBe('already-started');
  });

  test('nobody escapes a loss by leaving, or by closing a game with bots early, or gains by a substitute', async () => {
    const [ada, ben, cy, di, ed] = await guests('Ada', 'Ben', 'Cy', 'Di', 'Ed');
    const game = await lostByThird([ada, ben, cy], { rated: true });
    for (const [seat, leaver, heir] of [
      [1, ben, di],
      [2, cy, ed],
    ]) {
      await leaver.call('leaveSeat', { params: { id: game.id, seat } });
      await heir.call('takeSeat', { params: game.params, body: { seat, invitation: game.invitation } });
    }
    await endGame({ ...game, players: [ada, di, ed] });
    const signs = (await Promise.all([ada, ben, cy, di].map(ratingOf))).map((rating) => Math.sign(rating - 1500));
    expect(signs).toEqual([1, 0, -1, NaN]);

    const { id } = await seated([di], { rated: true }, [BOT, BOT]);
    await di.send(id, { type: 'close', closing: { set: 1 } });
    await di.send(id, { type: 'resign' });
    await until(async () => (await di.view(id)).status === 'finished');
    expect((await profile(di, di)).titles[0].places).toEqual([0, 0, 1]);
    expect(await ratingOf(di)).toBeLessThan(1500);
  });

  test('a season adds up its members’ games from when they join, by place or by worth, and exports them', async () => {
    const [ada, ben, cy, di, ed] = await guests('Ada', '=Ben()', 'Cy', 'Di', 'Ed');
    await played([ada, ben, cy]);
    const { params, body, table, points } = await seasonOf(ada, ben, cy);
    const { id } = await played([ada, ben, cy]);
    await played([ada, di, ed]);
    await played([di, ben, cy]);
    await di.call('joinSeason', { params, body });
    expect(
      (await table()).map(({ rank, person, games, wins, points, meanPlace }) => [
        rank,
        person.name,
        games,
        wins,
        points,
        meanPlace,
      ]),
    ).toEqual([
      [1, '=Ben()', 2, 2, 3, 1],
      [2, 'Ada', 1, 1, 1.5, 1],
      [3, 'Cy', 2, 0, 0, 3],
      [3, 'Di', 0, 0, 0, null],
    ]);
    expect(JSON.stringify(await di.call('season', { params }))).not.toContain(id);

    await ada.call('setSeason', { params, body: { scoring: 'share', closed: true } });
    await played([ada, ben, cy]);
    expect(await points()).toEqual({ '=Ben()': 200, Cy: 175, Ada: 100, Di: 0 });
    expect(await ed.refusal('joinSeason', { params, body })).toBe('season-closed');
    expect(parse(await cy.call('exportSeason', { params })).slice(0, 2)).toEqual([
      ['Rank', 'Name', 'Points', 'Games', 'Wins', 'Mean place'],
      ['1', "'=Ben()", '200', '2', '2', '1'],
    ]);
  });

  test('nobody can read or change another’s season', async () => {
    const [ada, ben, cy] = await guests('Ada', 'Ben', 'Cy');
    const { params, body, points } = await seasonOf(ada, ben);
    const changes = [
      ['setSeason', { params, body: { name: 'Mine' } }],
      ['deleteSeason', { params }],
      ['renewSeasonInvitation', { params }],
      ['leaveSeason', { params: { ...params, person: ada.id } }],
    ];
    const pryings = [
      ['season', { params, query: { invitation: 'guessed' } }],
      ['exportSeason', { params }],
      ['joinSeason', { params, body: { invitation: '' } }],
    ];
    for (const [name, request] of [...changes, ...pryings])
      expect(await cy.refusal(name, request)).toBe('no-such-season');
    for (const [name, request] of changes) expect(await ben.refusal(name, request)).toBe('organiser-only');
    expect(await cy.call('seasons')).toEqual({ seasons: [] });
    const { season: invited } = await client(site).call('season', { params, query: body });
    expect(invited).toMatchObject({ name: 'Winter', members: 2, organiser: null, invitation: null, standings: null });

    await ada.call('leaveSeason', { params: { ...params, person: ben.id } });
    expect(await ben.refusal('joinSeason', { params, body })).toBe('no-such-season');
    expect(await points()).toEqual({ Ada: 0 });
    const twice = { body: { id: 'once', name: 'Spring' } };
    expect(await cy.call('createSeason', twice)).toEqual(await cy.call('createSeason', twice));
  });

  test('an account takes in a guest’s results and seasons, and a deleted one leaves the others theirs', async () => {
    const [ada, ben, heir] = await guests('Ada', 'Ben', 'Heir');
    const phone = browser(site);
    await phone.visit('enter', { name: 'Cy' });
    const { params, points } = await seasonOf(ada, ben, phone);
    await played([ben, phone, ada], { rated: true });
    await phone.visit('signIn', { ...(await register(heir, 'heir-of-cy')), bringGuest: true });
    const rating = await ratingOf(ben);
    expect(await ratingOf(heir)).toBe(rating);

    await ada.call('deleteMe', { body: {} });
    expect(await ben.refusal('person', { params: { id: ada.id } })).toBe('not-found');
    expect([await points(ben), await ratingOf(ben)]).toEqual([{ Ben: 1.5, Heir: 1.5 }, rating]);
    expect((await ben.call('season', { params })).season.organiser.id).toBe(ben.id);
    expect((await profile(ben, ben)).headToHead.map(({ opponent }) => opponent.name)).toEqual(['Heir']);
  });

  test('the lobby shows each table’s pace, and filters by it and by title', async () => {
    const [ada] = await guests('Ada');
    const tables = [
      ['1830', 'fast'],
      ['1822CA', 'fast'],
      ['1822CA', 'relaxed'],
    ];
    for (const [title, pace] of tables) {
      const settings = { visibility: 'public', pace, name: 'Filtered' };
      await ada.call('createGame', { body: { title, seats: [MINE, OPEN, OPEN], settings } });
    }
    const found = async (query) => {
      const { games } = await client(site).call('shelf', { params: { shelf: 'open' }, query });
      return games
        .filter(({ name }) => name === 'Filtered')
        .map(({ title, pace }) => `${title} ${pace}`)
        .sort();
    };
    expect(await found({ pace: 'fast' })).toEqual(['1822CA fast', '1830 fast']);
    expect(await found({ title: '1822CA' })).toEqual(['1822CA fast', '1822CA relaxed']);
    expect(await found({ title: '1830,1822CA', pace: 'relaxed' })).toEqual(['1822CA relaxed']);
    expect((await ada.call('lobby', { query: { title: '1830' } })).mine.games).toHaveLength(1);
  });
}

import { expect, test } from 'vitest';
import { endGame, guest, pass, table } from '../kit/people.ts';

export function turns(site) {
  const query = { seconds: 300 };

  test('a script is answered when its turn comes, and not at the moves before', async () => {
    const { id, params, players } = await table(site);
    expect((await players[0].call('awaitTurn', { params, query })).waitingForMe).toBe(true);
    const waiting = [0, 1].map(() => players[2].call('awaitTurn', { params, query }));
    expect((await players[2].call('awaitTurn', { params, query: { seconds: 0 } })).waitingForMe).toBe(false);
    for (const seat of [0, 1]) await players[seat].send(id, pass(seat));
    for (const reply of waiting) expect(await reply).toMatchObject({ waitingForMe: true, view: { entry: 2 } });
  });

  test('only a player waits, and never for a game that is over', async () => {
    const game = await table(site, { settings: { visibility: 'public' } });
    const { params, players } = game;
    expect(await (await guest(site, 'Eve')).refusal('awaitTurn', { params, query })).toBe('not-a-player');
    expect(await players[1].refusal('awaitTurn', { params, query: { seconds: 301 } })).toBe('bad-request');
    await endGame(game);
    expect(await players[1].call('awaitTurn', { params, query })).toMatchObject({ view: { status: 'finished' } });
  });
}

import { bid, MINE, move, OPEN, pass } from './people.ts';

/** A new game of 1830 with these people in its seats, in this order. */
export async function seated(people, settings = {}, others = []) {
  const [host, ...guests] = people;
  const seats = [MINE, ...guests.map(() => OPEN), ...others];
  const { view } = await host.call('createGame', { body: { title: '1830', seats, settings } });
  const [params, { invitation }] = [{ id: view.id }, view.you];
  for (const each of guests) await each.call('takeSeat', { params, body: { invitation } });
  return { id: view.id, params, invitation, players: people };
}

/** Three people's game, in which the third has overpaid by $100 for a private, and the first two are level. */
export async function lostByThird(people, settings = {}) {
  const game = await seated(people, settings);
  const moves = [pass(0), pass(1), bid(2, 'CS', 140), move({ type: 'buy-company', by: 0, company: 'SV', price: 20 })];
  for (const command of moves) await people[command.actions[0].by].send(game.id, command);
  return game;
}

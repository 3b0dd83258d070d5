// Turns a game that was played on the map into what its players would have told the banker.
import assert from 'node:assert/strict';
import { copyGame, decision, newGame, play, titleOf } from '../../src/index.ts';
import { liveMoves } from '../../src/records/index.ts';
import { hasRoute } from '../../src/engine/index.ts';

const ON_THE_MAP = ['lay-tile', 'place-station', 'mark-hex', 'attach', 'run'];

const eventsOf = (game, type) => game.events.filter((event) => event.type === type);

/** A turn is told by its round and its corporation. */
const turnOf = ({ round, stockRound }) =>
  round.kind === 'operating' ? `${stockRound}.${round.number} ${round.order[round.index]}` : undefined;

/** What the cardboard would show of each operating turn, and the moves that have nothing to do with the map. */
function watch(save) {
  const game = newGame(save.setup);
  const [turns, moves] = [new Map(), []];
  for (const { action, number } of liveMoves(save.log)) {
    const before = copyGame(game);
    const key = turnOf(before);
    const turn = turns.get(key) ?? { track: {}, stations: [], uses: [] };
    turns.set(key, turn);
    assert.equal(play(game, action, number <= save.imported), undefined);

    const awaited = before.pending.find(({ kind }) => kind === 'power')?.company;
    if (before.step === 'trains' && before.corporations.find(({ id }) => id === action.by)?.trains.length === 0)
      turn.route ??= hasRoute(before, action.by);
    if (action.type === 'lay-tile') {
      const step = before.step === 'bonus-track' ? before.step : 'track';
      turn.track[step] = (turn.track[step] ?? 0) + eventsOf(game, 'tile-laid')[0].cost;
    } else if (action.type === 'run') turn.run = eventsOf(game, 'ran')[0].run;
    else if (action.type === 'place-station' && before.step === 'destination') turn.destination = true;
    else if (action.type === 'place-station' && before.step !== 'pick-city') {
      const left = (position) => position.corporations.find(({ id }) => id === action.by).stations;
      if (left(game) < left(before)) turn.stations.push(eventsOf(game, 'station-placed')[0].cost);
    }

    const owned = (position, id) => position.companies.find((company) => company.id === id)?.owner === action.by;
    if (ON_THE_MAP.includes(action.type) || (awaited && action.type === 'pass')) {
      const powers = [action.power, action.secondPower, ...(action.morePowers ?? []), awaited];
      for (const power of new Set(powers.filter((id) => typeof action.by === 'string' && owned(before, id)))) {
        const closes = !owned(game, power);
        if (closes || action.power === power)
          moves.push({ key, action: { type: 'use-private', by: action.by, power, closes } });
      }
    } else {
      // A station that the map gave back or took is one that the players would count on the charter.
      const { stations } = before.corporations.find(({ id }) => id === action.by) ?? {};
      if (!(awaited && action.type === 'choose')) moves.push({ key, step: before.step, action, stations });
    }
  }
  return { game, turns, moves };
}

/** What the players say in a step that takes the place of the map. */
function told(game, { step, actor: by, awaited, choices }, turn = { track: {}, stations: [] }) {
  const offered = (type) => choices.find((choice) => choice.type === type && !choice.power);
  if (offered('pay-track') && turn.track[step] !== undefined) return { type: 'pay-track', by, cost: turn.track[step] };
  if (offered('answer')) return { type: 'answer', by, step, yes: turn[step] === true };
  if (offered('declare-run')) {
    const { revenue = 0, mail = 0, routes = [] } = turn.run ?? {};
    const apart = routes.find(({ train }) => train === offered('declare-run').apart)?.revenue ?? 0;
    return { type: 'declare-run', by, revenue, ...(mail > 0 && { mail }), ...(apart > 0 && { apart }) };
  }
  if (step === 'station' && turn.stations.length > 0) return { type: 'pay-station', by, cost: turn.stations[0] };
  const { stations } = game.corporations.find(({ id }) => id === by) ?? {};
  if (turn.stations.length > 0 && stations === 0 && step === 'track')
    return { type: 'correct', by: awaited, changes: [{ what: 'stations', corporation: by, stations: 1 }] };
  return undefined;
}

/** The same game beside a real board: its actions, its end, and the end that it had on the map. */
export function reduce(save) {
  const { game: original, turns, moves } = watch(save);
  const game = newGame({ ...save.setup, options: { ...save.setup.options, physical_board: true } });
  const actions = [];
  const make = (action) => {
    const refusal = play(game, action, true);
    if (!refusal) actions.push(action);
    return refusal;
  };
  const isMapPass = ({ action }) =>
    action.type === 'pass' && ['track', 'bonus-track', 'destination', 'station', 'pick-city'].includes(action.step);
  const queue = moves.filter((move) => !isMapPass(move));
  const order = [...turns.keys()];

  for (let now = decision(game); now; now = decision(game)) {
    const [next] = queue;
    const key = turnOf(game);
    const turn = turns.get(key);
    if (next && next.key === key && (next.step ?? now.step) === now.step && !make(next.action)) queue.shift();
    else if (
      next?.action.type === 'pass' &&
      next.key !== undefined &&
      key !== next.key &&
      order.indexOf(next.key) < order.indexOf(key)
    )
      queue.shift();
    else if (!next && !original.ending) break;
    else {
      const short =
        turn?.stations.length > 0 &&
        now.step === 'track' &&
        game.corporations.find(({ id }) => id === now.actor).stations === 0;
      const action = (short ? told(game, now, { ...turn, track: {} }) : told(game, now, turn)) ?? {
        type: 'pass',
        by: now.actor,
        step: now.step,
      };
      const refusal = make(action);
      assert(
        !refusal,
        `${key} ${JSON.stringify(action)}: ${refusal?.code}; next is ${JSON.stringify(next)} in ${titleOf(game).id}`,
      );
    }
  }
  return { actions, game, original };
}
